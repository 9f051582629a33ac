package sixelboy.app.play.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.storage.BatterySave;
import sixelboy.app.play.storage.CheatList;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.play.storage.GameFiles;
import sixelboy.app.play.storage.History;
import sixelboy.app.play.storage.Moment;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.play.storage.StateSlots;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.capture.Captures;
import sixelboy.app.shared.capture.PrintFolder;
import sixelboy.app.shared.cheat.Code;
import sixelboy.app.shared.cli.OutputKind;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.rom.Rom;
import sixelboy.codec.IndexedImage;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/** One game from opening to leaving, as the thread that reads the keys sees it. */
public final class OpenGame {
    private final Rom rom;
    private final Launch launch;
    private final GameHost host;
    private final GameFiles files;
    private final History history;
    private final StateSlots slots;
    private final CheatList cheats;
    private final Timeline timeline;

    private final EmulationThread thread;
    private final Acts acts;
    private final @Nullable LastPlace lastPlace;
    private final boolean carriedOn;
    private final boolean mayHaveMgbaSave;
    private int slot;
    private volatile boolean closing;

    /** Opens a game, paused. Until its thread starts, at the end, the caller's thread owns the console. */
    public OpenGame(Rom unpatched, Launch launch, GameHost host) throws UserError {
        this.launch = launch;
        this.host = host;
        Setup setup = launch.setup();
        Disk disk = host.disk();
        rom = unpatched.patched(setup.patches());
        SavedState given = setup.state() == null ? null : readState(setup.state());
        Emulation emulation =
                setup.start(rom, given == null ? null : GameBoy.modelOfState(given.bytes()), chosenModel());
        if (setup.plugged() instanceof Setup.PrinterInto printer) {
            var folder = new PrintFolder(printer.folder(), rom.file());
            emulation.printTo(sheet -> disk.submit("A print is lost", () -> keep(sheet, folder)));
        }
        files = new GameFiles(rom, setup.patches(), host.settings().folders());
        var battery = new BatterySave(emulation, files, disk, host.clock());
        timeline = new Timeline(emulation, recorder(emulation.gameBoy()));

        files.register(disk);
        slot = files.slot();
        slots = new StateSlots(files);
        history = new History(files, battery.saved(), disk.notices());
        cheats = CheatList.load(files.cheats(), disk);
        if (!emulation.script().isRecording()) {
            timeline.useCheats(cheats.enabledCodes());
        }
        var progress = new Progress(emulation, timeline, battery, history, host, launch);
        Predicate<Moment> left = moment -> moment.reason() == Moment.Reason.LEFT;
        if (history.latest(left).isEmpty() && !launch.isUnattended()) {
            LastPlace.adoptReleased(history, battery, rom);
        }
        lastPlace = launch.isUnattended()
                ? null
                : LastPlace.find(history, battery, emulation.gameBoy()).orElse(null);
        mayHaveMgbaSave = rom.info().tilt() && !launch.isUnattended() && isForeign(battery.saved());
        if (lastPlace == null) {
            progress.keepFoundSave();
        }
        carriedOn = lastPlace != null
                && carryOn(lastPlace, progress, emulation.gameBoy().model());
        if (history.latest(left).isEmpty() && !launch.isUnattended()) {
            progress.takeThePlace();
        }
        disk.submit(
                "Cannot thin out the history",
                () -> history.thinOut(host.clock().instant()));

        var captures = new Captures(
                host.settings().folders().get(Folders.Kind.CAPTURES, Path.of("")), files.name(), disk.notices());
        thread = new EmulationThread(emulation, timeline, progress, captures, host, launch.frameLimit());
        acts = new Acts(rom, emulation, timeline, progress, battery, history, slots, thread, host);
        thread.start();
        if (given != null) {
            acts.load(given, String.valueOf(setup.state()));
        }
    }

    /** A game that runs by itself is not stopped for a look at the sheet. */
    private void keep(IndexedImage sheet, PrintFolder folder) throws UserError {
        Path file = folder.write(sheet);
        host.disk().notices().info("Printed " + file);
        if (!launch.isUnattended() && !closing) {
            host.showPrint(sheet, file);
        }
    }

    /** Refuses a game that could not be opened, while the present one can still go on. */
    public static void requirePlayable(Rom rom, GameHost host) throws UserError {
        Emulation emulation = Setup.of(rom.file(), null, null).start(rom, null, null);
        var unused = new BatterySave(
                emulation, new GameFiles(rom, List.of(), host.settings().folders()), host.disk(), host.clock());
    }

    /** The model of {@code --model} or the settings; null for auto. */
    private @Nullable Model chosenModel() throws UserError {
        return Models.parse(host.settings().get(Setting.MODEL)).orElse(null);
    }

    /** A state that cannot be used is a mistake on the command line, and no reason to start from power-on. */
    private SavedState readState(Path file) throws UserError {
        byte[] state = UserFiles.read(file, "a state", UserFiles.MAX_STATE_BYTES);
        try {
            Model asked = launch.setup().model();
            Emulation.loadAnyBuild(rom.start(asked != null ? asked : GameBoy.modelOfState(state), null), state);
            return new SavedState(state, Files.getLastModifiedTime(file).toInstant());
        } catch (IllegalArgumentException e) {
            throw new UserError("Cannot load the state " + file + ": " + e.getMessage() + ".");
        } catch (IOException e) {
            throw UserFiles.cannot("read", file, e);
        }
    }

    private @Nullable Recorder recorder(GameBoy gameBoy) throws UserError {
        Path file = launch.recording();
        if (file == null) {
            return null;
        }
        List<Path> inputs = new ArrayList<>(launch.setup().files());
        inputs.addAll(
                List.of(rom.file(), files.save(), host.settings().folders().settingsFile()));
        OutputKind.SCRIPT.requireRoom(file, inputs);
        return new Recorder(file, gameBoy, host.disk());
    }

    /** Whether a save is there that no run of ours has ended with. */
    private boolean isForeign(byte[] save) {
        Predicate<Moment> ours =
                moment -> moment.reason() == Moment.Reason.LEFT || moment.reason() == Moment.Reason.ENDED;
        return save.length > 0 && history.latestWith(save, ours).isEmpty();
    }

    private boolean carryOn(LastPlace place, Progress progress, Model wanted) throws UserError {
        if (!place.fits(wanted, launch.setup().model() != null, chosenModel() != null)
                || !launch.mayCarryOn()
                || !host.settings().get(Setting.OFFER_RESUME)) {
            return false;
        }
        try {
            progress.enter(place.state());
        } catch (IllegalArgumentException e) {
            host.disk().notices().warn("The game cannot carry on where it was left: " + e.getMessage());
            return false;
        }
        // Nothing was lost by leaving, here or in later visits on other consoles, so there is nothing to undo.
        List<Moment> leavings = history.moments().stream()
                .filter(moment -> moment.reason() == Moment.Reason.LEFT
                        && moment.number() >= place.moment().number())
                .toList();
        host.disk().submit("Cannot update the history", () -> leavings.forEach(history::markUndone));
        return true;
    }

    public Rom rom() {
        return rom;
    }

    public Acts acts() {
        return acts;
    }

    public EmulationThread thread() {
        return thread;
    }

    /** Where the player left last time, if that still fitted the ROM and its save when the game was opened. */
    public @Nullable LastPlace lastPlace() {
        return lastPlace;
    }

    /** Whether the game was opened at its {@link #lastPlace}, and not at power-on. */
    public boolean hasCarriedOn() {
        return carriedOn;
    }

    /** Whether the game was opened with a save that may have its bytes in mGBA's order. */
    public boolean mayHaveMgbaSave() {
        return mayHaveMgbaSave;
    }

    /** Keeps the input, for {@link #inputLog}. Call before the game first moves. */
    public void keepInput() {
        thread.send(timeline::keepLog);
    }

    /** The input since power-on, once the game is closed; null if none was kept, or a state came between. */
    public @Nullable InputLog inputLog() {
        return timeline.log();
    }

    public void replay(InputLog log) {
        acts.replay(log, launch.setup());
    }

    public void resume() {
        if (lastPlace == null) {
            host.disk().notices().info("There is no session to resume");
        } else {
            acts.load(lastPlace.state(), "The last session");
        }
    }

    /** The slot that saving and loading use. */
    public int slot() {
        return slot;
    }

    public void chooseSlot(int chosen) {
        if (slot != Math.floorMod(chosen, StateSlots.COUNT)) {
            slot = Math.floorMod(chosen, StateSlots.COUNT);
            files.rememberSlot(slot, host.disk());
        }
    }

    /** Reads the slots after the acts so far, then runs {@code done} on the disk thread. */
    public void readSlots(Runnable done) {
        thread.send(() -> {
            for (int each = 0; each < StateSlots.COUNT; each++) {
                int number = each;
                host.disk().submit("Cannot read state " + number, () -> slots.read(number));
            }
            host.disk().submit("Cannot read the states", done::run);
        });
    }

    /** What a slot held when it was last read or written. */
    public @Nullable SavedState state(int number) {
        return slots.lastSeen(number);
    }

    public History history() {
        return history;
    }

    public CheatList cheats() {
        return cheats;
    }

    /** Puts the cheats in force after a change. */
    public void cheatsChanged() {
        List<Code> codes = cheats.enabledCodes();
        thread.send(() -> timeline.useCheats(codes));
    }

    /** Writes the battery save, the place to carry on from and the recording, and waits for them. */
    public void close() throws UserError {
        closing = true;
        thread.close();
    }
}
