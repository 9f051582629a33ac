package sixelboy.app.play;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.screen.KeyNames;
import sixelboy.app.play.screen.LoadedGame;
import sixelboy.app.play.screen.Status;
import sixelboy.app.play.screen.Status.Motion;
import sixelboy.app.play.screen.Times;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.storage.BatterySave;
import sixelboy.app.play.storage.CheatList;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.play.storage.GameFiles;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.play.storage.StateSlots;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.InputScript;
import sixelboy.app.shared.script.Recorder;
import sixelboy.app.shared.script.ScriptPlayer;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/** One game from opening to leaving, with its files, as the thread that reads the keys sees it. */
final class OpenGame implements LoadedGame, AutoCloseable {
    private static final int FRAMES_PER_SECOND = 60;

    /** A shorter look at a game does not replace the place where the player left it before. */
    private static final int FRAMES_WORTH_RESUMING = 20 * FRAMES_PER_SECOND;

    private final Surroundings around;
    private final Rom rom;
    private final Launch launch;
    private final GameBoy gameBoy;
    private final BatterySave battery;
    private final StateSlots states;
    private final CheatList cheats;
    private final @Nullable Recorder recorder;
    private final Timeline timeline;
    private final Captures captures;
    private final Pictures pictures;
    private final GameLoop loop;
    private final SpeedChoice transport = new SpeedChoice();
    private volatile @Nullable SavedState lastSession;
    private int slot = 1;

    /** Opens a game, paused. */
    OpenGame(Rom unpatched, Launch launch, Surroundings around) throws UserError {
        this.around = around;
        this.launch = launch;
        rom = unpatched.patched(launch.patches());
        gameBoy = rom.start(model(rom, launch, around), launch.bootRom());
        GameFiles game = BundledGame.is(rom) ? GameFiles.bundled(rom) : GameFiles.of(rom, launch.patches());
        Folders folders = around.settings().folders();
        InputScript script = launch.script();
        Path record = launch.recording();
        recorder = record == null ? null : new Recorder(record, QueuedOutput.create(record, around.disk()), gameBoy);
        // A recording brings its own cartridge RAM, which must not replace the player's save.
        boolean replay = script != null && script.isRecording();
        byte[] unsaved = gameBoy.saveBattery(0);
        battery = replay
                ? BatterySave.detached(gameBoy, game, folders, around.disk())
                : BatterySave.open(gameBoy, game, folders, around.disk());
        timeline = new Timeline(gameBoy, battery, script == null ? null : new ScriptPlayer(script, gameBoy), recorder);
        if (!Arrays.equals(unsaved, gameBoy.saveBattery(0))) {
            timeline.stateLoaded();
        }
        states = new StateSlots(gameBoy, rom.bytes(), game, folders, battery, around.disk());
        cheats = CheatList.load(game, folders, around.disk());
        if (!replay) {
            timeline.useCheats(cheats.enabledCodes());
        }
        captures = new Captures(folders.get(Folders.Kind.CAPTURES, Path.of("")), game.name(), around.messages());
        pictures = new Pictures(picture -> {
            around.viewer().accept(picture);
            captures.onPicture(picture);
        });
        loop = new GameLoop(timeline, around.joypad(), pictures, around.devices(), launch.frameLimit(), around.ended());
        loop.use(around.settings());
        loop.start();
    }

    private static Model model(Rom rom, Launch launch, Surroundings around) throws UserError {
        return launch.model().isPresent()
                ? launch.model().get()
                : Models.parse(around.settings().get(Setting.MODEL))
                        .orElse(rom.info().bestModel());
    }

    /** Looks for the last session, beside the first frames, and offers it. */
    void offerToResume() {
        if (launch.isUnattended()) {
            return;
        }
        around.disk().submit("Cannot read the last session", () -> {
            SavedState state = states.resumable();
            lastSession = state;
            if (state != null && around.settings().get(Setting.OFFER_RESUME)) {
                String key = new KeyNames(around.settings()).first(Action.RESUME);
                String how = key.isEmpty() ? "The menu can resume" : "Press " + key + " to resume";
                around.messages().offer(how + " (" + Times.ago(state.time(), Instant.now()) + ")");
            }
        });
    }

    GameLoop loop() {
        return loop;
    }

    SpeedChoice transport() {
        return transport;
    }

    Captures captures() {
        return captures;
    }

    Rom rom() {
        return rom;
    }

    Status status(Motion motion, Status.@Nullable Rates rates) {
        synchronized (loop) {
            return new Status(
                    title(),
                    gameBoy.model(),
                    motion,
                    rates,
                    slot,
                    timeline.framesKept() / FRAMES_PER_SECOND,
                    around.settings().get(Setting.MUTE),
                    captures.isRecording(),
                    gameBoy.lockedAt());
        }
    }

    void reset() {
        synchronized (loop) {
            timeline.reset();
        }
    }

    void saveState() {
        jump(() -> {
            states.save(slot);
            return false;
        });
    }

    /** Returns whether the state was loaded. */
    boolean loadState() {
        return jump(() -> states.load(slot));
    }

    /** Returns whether it was a load that was undone. */
    boolean undo() {
        return jump(states::undo);
    }

    /** Returns whether the last session was loaded. */
    boolean resume() {
        if (lastSession == null) {
            around.messages().info("There is no session to resume");
            return false;
        }
        lastSession = null;
        around.messages().withdrawOffers();
        return jump(states::resume);
    }

    /** Reads what other programs have saved since, then runs {@code done} on another thread. */
    void refreshStates(Runnable done) {
        states.refresh(done);
    }

    /** Does something with the states that tells whether it has moved the console to another time. */
    private boolean jump(BooleanSupplier work) {
        state(slot); // This may wait for the disk, which must not happen under the lock.
        synchronized (loop) {
            boolean jumped = work.getAsBoolean();
            if (jumped) {
                timeline.stateLoaded();
                pictures.cutTo(gameBoy.frame());
            }
            return jumped;
        }
    }

    @Override
    public String title() {
        return rom.title();
    }

    @Override
    public int slot() {
        return slot;
    }

    @Override
    public void chooseSlot(int chosen) {
        slot = Math.floorMod(chosen, StateSlots.COUNT);
    }

    @Override
    public @Nullable SavedState state(int number) {
        return states.get(number);
    }

    @Override
    public @Nullable SavedState lastSession() {
        return lastSession;
    }

    @Override
    public boolean canUndoLoad() {
        return states.canUndoLoad();
    }

    @Override
    public void undoLoad() {
        jump(states::undoLoad);
    }

    @Override
    public boolean canUndoOverwrite() {
        return states.canUndoOverwrite();
    }

    @Override
    public void undoOverwrite() {
        states.undoOverwrite();
    }

    @Override
    public CheatList cheats() {
        return cheats;
    }

    @Override
    public void cheatsChanged() {
        synchronized (loop) {
            timeline.useCheats(cheats.enabledCodes());
        }
    }

    @Override
    public IndexedImage picture() {
        synchronized (loop) {
            return pictures.copy();
        }
    }

    @Override
    public IndexedImage picture(Frame frame) {
        synchronized (loop) {
            return pictures.of(frame);
        }
    }

    /** Writes the battery save, the place to resume at and the recording, and waits for them. */
    @Override
    public void close() throws UserError {
        loop.stop();
        // The save goes first and does not depend on the rest: it is what the player cannot do without.
        try (captures;
                recorder;
                battery) {
            battery.flush();
            around.disk().drain(); // The last session may not have been found yet.
            boolean worthResuming = loop.frames() >= (lastSession == null ? 1 : FRAMES_WORTH_RESUMING);
            if (worthResuming && !loop.hasFailed() && !launch.isUnattended()) {
                states.saveResume();
            }
        }
    }
}
