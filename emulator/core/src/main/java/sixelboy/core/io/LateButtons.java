package sixelboy.core.io;

import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** A change of the buttons that waits for its moment within a frame. */
public final class LateButtons {
    private final Joypad joypad;
    private int buttons;
    private long due = Time.NEVER;

    public LateButtons(Joypad joypad) {
        this.joypad = joypad;
    }

    /** Takes the place of any change that still waits. */
    public void change(int held, long time) {
        buttons = held;
        due = time;
    }

    public long due() {
        return due;
    }

    public void catchUp(long now) {
        if (now >= due) {
            changeNow();
        }
    }

    /** Makes the change that waits, if one does. */
    public void changeNow() {
        if (due != Time.NEVER) {
            due = Time.NEVER;
            joypad.setHeld(buttons);
        }
    }

    public void transfer(StateStream state) {
        buttons = state.inRange(buttons, Integer.MIN_VALUE, Integer.MAX_VALUE);
        due = state.time(due);
    }
}
