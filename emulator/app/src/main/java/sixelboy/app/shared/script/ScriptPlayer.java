package sixelboy.app.shared.script;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cheat.CheatDevice;
import sixelboy.core.GameBoy;

/** Plays an input script to a console. */
public final class ScriptPlayer {
    private final InputScript script;
    private final GameBoy gameBoy;
    private final CheatDevice cheats;
    private @Nullable Recorder recorder;
    private int next;
    private int frame;
    private int held;

    public ScriptPlayer(InputScript script, GameBoy gameBoy) {
        this.script = script;
        this.gameBoy = gameBoy;
        cheats = new CheatDevice(gameBoy);
    }

    /** Tells a recorder of all that the script does besides pressing buttons, which the caller records. */
    public void echoTo(@Nullable Recorder recorder) {
        this.recorder = recorder;
    }

    /**
     * Call once before each frame. Does what the script says for that frame, and returns the buttons that it holds,
     * for the caller to pass to the console.
     */
    public int beforeFrame() throws UserError {
        List<ScriptLine> events = script.events();
        while (next < events.size() && events.get(next).frame() <= frame) {
            ScriptLine event = events.get(next);
            apply(event);
            next++;
            if (recorder != null) {
                echo(event, recorder);
            }
        }
        cheats.beforeFrame();
        frame++;
        return held;
    }

    private static void echo(ScriptLine event, Recorder to) {
        if (event instanceof ScriptLine.Tilt tilt) {
            to.tilt(tilt.x(), tilt.y());
        } else if (event instanceof ScriptLine.Cheats list) {
            to.cheats(list.codes());
        } else if (!(event instanceof ScriptLine.Buttons)) {
            to.jumped();
        }
    }

    private void apply(ScriptLine event) throws UserError {
        if (event instanceof ScriptLine.Buttons buttons) {
            held = buttons.down() ? held | buttons.mask() : held & ~buttons.mask();
        } else if (event instanceof ScriptLine.Tilt tilt) {
            gameBoy.setTilt(tilt.x(), tilt.y());
        } else if (event instanceof ScriptLine.Reset) {
            gameBoy.reset();
        } else if (event instanceof ScriptLine.Cheats list) {
            cheats.use(list.codes());
        } else if (event instanceof ScriptLine.State state) {
            try {
                gameBoy.loadState(PackedState.unpack(state.packed()));
            } catch (IllegalArgumentException e) {
                throw new UserError(
                        Wording.at(script.name(), state.line()) + "Cannot load this state: " + e.getMessage() + ".");
            }
        }
    }
}
