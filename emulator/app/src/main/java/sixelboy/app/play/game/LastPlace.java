package sixelboy.app.play.game;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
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
    /**
     * Finds the place of the last run that was started for this console, or else that of the last run. It counts only
     * if it is of this build of the ROM, and the battery save on disk is the one that it was left with.
     */
    static Optional<LastPlace> find(History history, BatterySave battery, GameBoy gameBoy) {
        Predicate<Moment> left = moment -> moment.reason() == Moment.Reason.LEFT;
        return Stream.of(left.and(moment -> moment.startedOn() == gameBoy.model()), left)
                .flatMap(wanted -> history.latest(wanted).stream())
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
            history.keep(
                    Moment.of(state.time(), Moment.Reason.LEFT, Moment.NO_SLOT, then.model(), false),
                    new History.Contents(state, fits ? battery.saved() : own));
        }
    }
}
