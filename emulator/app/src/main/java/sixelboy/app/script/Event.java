package sixelboy.app.script;

import java.util.List;
import sixelboy.app.cheat.Code;

/** Something that an input script makes happen just before a frame runs. */
sealed interface Event {
    /** Frames are counted from 0. */
    int frame();

    record Buttons(int frame, int mask, boolean down) implements Event {}

    record Tilt(int frame, double x, double y) implements Event {}

    record Reset(int frame) implements Event {}

    /** Replaces the cheats in force. */
    record Cheats(int frame, List<Code> codes) implements Event {}

    /** Loads a state, which stays packed until then; {@code line} is for the message if it is refused. */
    record State(int frame, int line, String packed) implements Event {}
}
