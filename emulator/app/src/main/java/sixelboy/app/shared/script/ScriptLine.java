package sixelboy.app.shared.script;

import java.util.List;
import sixelboy.app.shared.cheat.Code;

/** Something that an input script makes happen just before a frame runs. */
sealed interface ScriptLine {
    /** Frames are counted from 0. */
    int frame();

    record Buttons(int frame, int mask, boolean down) implements ScriptLine {}

    record Tilt(int frame, double x, double y) implements ScriptLine {}

    record Reset(int frame) implements ScriptLine {}

    /** Replaces the cheats in force. */
    record Cheats(int frame, List<Code> codes) implements ScriptLine {}

    /** Loads a state, which stays packed until then; {@code line} is for the message if it is refused. */
    record State(int frame, int line, String packed) implements ScriptLine {}
}
