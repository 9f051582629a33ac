package sixelboy.app.testing.check;

import java.util.Optional;
import java.util.OptionalInt;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.script.InputScript;
import sixelboy.app.shared.script.ScriptPlayer;
import sixelboy.core.GameBoy;
import sixelboy.core.Stop;

/** A console that follows an input script as fast as it can, and draws only the frames that are asked for. */
public final class Playthrough {
    private final GameBoy gameBoy;
    private final OptionalInt scriptLength;
    private final ScriptPlayer player;
    private final SerialLog serial = new SerialLog();
    private int frames;
    private boolean insideFrame;
    private int firstWantedFrame = Integer.MAX_VALUE;
    private long frameStart;
    private long lastFrameClocks;
    private int scripted;
    private int held;

    public Playthrough(GameBoy gameBoy, InputScript script) {
        this.gameBoy = gameBoy;
        scriptLength = script.length();
        player = new ScriptPlayer(script, gameBoy);
        gameBoy.onSerial(serial::add);
    }

    public GameBoy gameBoy() {
        return gameBoy;
    }

    /** The number of frames completed. */
    public int frames() {
        return frames;
    }

    /** How long the last frame took; switching the LCD makes some longer or shorter. */
    public long lastFrameClocks() {
        return lastFrameClocks;
    }

    /** The number of frames that the input script lasts, if it says. */
    public OptionalInt scriptLength() {
        return scriptLength;
    }

    /** Asks for the picture after this many frames, and for all later ones. */
    public void wantPicturesFrom(int frame) {
        firstWantedFrame = frame;
    }

    /** Holds buttons from this moment on, besides the script's. */
    public void hold(int buttons) {
        held = buttons;
        gameBoy.setButtons(scripted | held);
    }

    /** Runs to the end of a frame, or to a breakpoint. */
    public Stop step() throws UserError {
        beginFrame();
        return count(gameBoy.runFrame());
    }

    /** Runs up to a time on the console's clock. Returns whether a breakpoint came first. */
    public boolean runUntil(long clock) throws UserError {
        while (gameBoy.clock() < clock) {
            beginFrame();
            if (count(gameBoy.runUntil(clock)) == Stop.BREAKPOINT) {
                return true;
            }
        }
        return false;
    }

    /** Does what the script says for the coming frame; a recording may end on a state that was just loaded. */
    public void beginFrame() throws UserError {
        if (!insideFrame) {
            // The console needs one frame's notice.
            gameBoy.setDrawing(frames + 2 >= firstWantedFrame);
            scripted = player.beforeFrame();
            insideFrame = true;
            frameStart = gameBoy.clock();
            gameBoy.setButtons(scripted | held);
        }
    }

    /** Says where the CPU has locked up, if it has. */
    public Optional<String> lockUp() {
        OptionalInt address = gameBoy.lockedAt();
        if (address.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                "The CPU locked up on the illegal opcode $" + Wording.hex(gameBoy.peek(address.getAsInt()), 2) + " at $"
                        + Wording.hex(address.getAsInt(), 4) + ".");
    }

    SerialLog serial() {
        return serial;
    }

    private Stop count(Stop stop) {
        if (stop == Stop.FRAME) {
            frames++;
            lastFrameClocks = gameBoy.clock() - frameStart;
            insideFrame = false;
        }
        return stop;
    }
}
