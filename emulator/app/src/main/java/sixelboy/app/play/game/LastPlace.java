package sixelboy.app.play.game;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sixelboy.app.play.storage.BatterySave;
import sixelboy.app.play.storage.History;
import sixelboy.app.play.storage.Moment;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/** Where a game was left, if it can go on from there. */
public record LastPlace(Moment moment, SavedState state, Model model) {
    /** Each has to be read, before the first picture. */
    private static final int PLACES_TRIED = 5;

    /**
     * Finds the latest place that is of this build of the ROM, and was left with the battery save that is on disk.
     * Runs that were started for this console come first. A place that play has since gone on from does not count, so
     * a backup that is copied into place starts from power-on.
     */
    static Optional<LastPlace> find(History history, BatterySave battery, GameBoy gameBoy) {
        List<Moment> places = new ArrayList<>(history.moments());
        places.removeIf(moment -> moment.reason() != Moment.Reason.LEFT);
        Collections.reverse(places);
        List<Moment> own = places.stream()
                .filter(moment -> moment.startedOn() == gameBoy.model())
                .toList();
        return Stream.of(own, places)
                .flatMap(list -> list.stream()
                        .limit(PLACES_TRIED)
                        .filter(moment -> moment.equals(list.get(0)) || (moment.undoable() && moment.hasSave())))
                .distinct()
                .flatMap(moment -> check(moment, history, battery, gameBoy).stream())
                .findFirst();
    }

    private static Optional<LastPlace> check(Moment moment, History history, BatterySave battery, GameBoy gameBoy) {
        try {
            History.Contents contents = history.read(moment);
            byte[] state = contents.state().bytes();
            return battery.isSameAs(contents.save()) && gameBoy.isOfThisRom(state)
                    ? Optional.of(new LastPlace(moment, contents.state(), GameBoy.modelOfState(state)))
                    : Optional.empty();
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /**
     * Whether a run that is started for this model may go on from here. A loaded state may have switched the model, and
     * that is carried on as it is, unless the command line names another.
     */
    boolean fits(Model wanted, boolean byOption, boolean bySetting) {
        return model == wanted || (!byOption && (!bySetting || moment.startedOn() == wanted));
    }

    /** Begins a history with the place that release 0.1.0 kept. That names no save, so its own RAM stands for one. */
    static void adoptReleased(History history, BatterySave battery, Rom rom) {
        SavedState state = history.releasedResumeState().orElse(null);
        GameBoy then = state == null ? null : state.onSpareConsole(rom).orElse(null);
        if (state != null && then != null) {
            byte[] own = then.saveBattery(state.time().getEpochSecond());
            byte[] ram = battery.ram();
            boolean fits = Arrays.equals(ram, 0, ram.length, own, 0, ram.length);
            Moment left = Moment.of(state.time(), Moment.Reason.LEFT, Moment.NO_SLOT, then.model(), false);
            // With another save, it may be the place of a copy in another folder, where undoing must not lead.
            history.keep(fits ? left : left.undone(), new History.Contents(state, fits ? battery.saved() : own));
        }
    }
}
