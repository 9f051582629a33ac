package sixelboy.app.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.storage.BatterySave;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cheat.CheatDevice;
import sixelboy.app.shared.cheat.Code;
import sixelboy.app.shared.script.Recorder;
import sixelboy.app.shared.script.ScriptPlayer;
import sixelboy.core.GameBoy;

/**
 * Moves a console forwards and back, and keeps its battery save, its recent past and its recording in step. Not
 * thread-safe.
 */
final class Timeline {
    // All that a frame takes from the player is one int: buttons, then tilt, then this bit.
    private static final int BUTTON_MASK = 0xFF;
    private static final int RESET = 1 << (Byte.SIZE + Tilt.BITS);

    private final GameBoy gameBoy;
    private final BatterySave battery;
    private final CheatDevice cheats;
    private final @Nullable Tilt tilt;
    private final @Nullable ScriptPlayer script;
    private final @Nullable Recorder recorder;
    private final Runnable stepBack = this::stepBack;
    private @Nullable Rewind rewind;
    private int framesToGoBack;
    private long lastFrameClocks = GameBoy.CLOCKS_PER_FRAME;
    private boolean resetting;
    private boolean cheating;

    Timeline(GameBoy gameBoy, BatterySave battery, @Nullable ScriptPlayer script, @Nullable Recorder recorder) {
        this.gameBoy = gameBoy;
        this.battery = battery;
        this.script = script;
        this.recorder = recorder;
        if (script != null) {
            script.echoTo(recorder);
        }
        cheats = new CheatDevice(gameBoy);
        tilt = script == null && gameBoy.cartridge().mapper().equals("MBC7") ? new Tilt() : null;
    }

    GameBoy gameBoy() {
        return gameBoy;
    }

    /** Runs one frame with these buttons and the script's. */
    void advance(int playerButtons) throws UserError {
        int buttons = script == null ? playerButtons : ButtonQueue.combine(playerButtons, script.beforeFrame());
        int input = buttons | (tilt == null ? 0 : tilt.follow(buttons) << Byte.SIZE) | (resetting ? RESET : 0);
        resetting = false;
        if (rewind != null) {
            rewind.record(input);
        }
        prepare(input);
        if (recorder != null) {
            record(recorder, input);
        }
        run(input);
        battery.afterFrame();
    }

    private void record(Recorder into, int input) {
        if ((input & RESET) != 0) {
            into.jumped();
        }
        if (tilt != null) {
            into.tilt(Tilt.x(input >> Byte.SIZE), Tilt.y(input >> Byte.SIZE));
        }
        into.beforeFrame(input & BUTTON_MASK);
    }

    private void replay(int input) {
        prepare(input);
        run(input);
    }

    private void prepare(int input) {
        if ((input & RESET) != 0) {
            gameBoy.reset();
        }
        if (tilt != null) {
            gameBoy.setTilt(Tilt.x(input >> Byte.SIZE), Tilt.y(input >> Byte.SIZE));
        }
    }

    private void run(int input) {
        gameBoy.setButtons(input & BUTTON_MASK);
        cheats.beforeFrame();
        long start = gameBoy.clock();
        gameBoy.runFrame();
        lastFrameClocks = Math.max(1, gameBoy.clock() - start);
    }

    long lastFrameClocks() {
        return lastFrameClocks;
    }

    /** The next frame begins with a reset. As one more input, a reset can be rewound like anything else. */
    void reset() {
        resetting = true;
    }

    /** Goes back by that many frames, or as far as the past reaches. */
    void back(int frames) {
        if (framesKept() > 0) {
            framesToGoBack = frames;
            battery.jump(stepBack);
            noteJump();
        }
    }

    private void stepBack() {
        if (rewind != null) {
            rewind.back(framesToGoBack);
        }
    }

    int framesKept() {
        return rewind == null ? 0 : rewind.frames();
    }

    void keepThePast(boolean keep) {
        if (keep != (rewind != null)) {
            rewind = keep ? new Rewind(gameBoy, this::replay) : null;
        }
    }

    /** Call after a state has been loaded into the console. */
    void stateLoaded() {
        resetting = false;
        if (rewind != null) {
            rewind.clear();
        }
        noteJump();
    }

    private void noteJump() {
        if (recorder != null) {
            recorder.jumped();
        }
    }

    void useCheats(List<Code> codes) {
        if (codes.isEmpty() && !cheating) {
            return;
        }
        cheating = !codes.isEmpty();
        cheats.use(codes);
        if (recorder != null) {
            recorder.cheats(codes);
        }
    }

    /** Call when frames stop for a while. */
    void rest() {
        battery.flush();
    }
}
