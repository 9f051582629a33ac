package sixelboy.core.io;

import sixelboy.core.base.Interrupts;
import sixelboy.core.base.StateStream;

/** The button matrix: two select lines, and four input lines that a held button pulls low. */
public final class Joypad {
    private static final int DIRECTIONS = 0x10;
    private static final int ACTIONS = 0x20;

    private final Interrupts interrupts;
    private int held;
    private int deselected;

    public Joypad(Interrupts interrupts) {
        this.interrupts = interrupts;
    }

    /** Directions in the low four bits, the other buttons in the high four. */
    public int held() {
        return held;
    }

    public void setHeld(int buttons) {
        change(buttons & 0xFF, deselected);
    }

    public int read() {
        return 0xC0 | deselected | (~lowLines() & 0x0F);
    }

    public void write(int value) {
        change(held, value & (DIRECTIONS | ACTIONS));
    }

    public boolean isAnyLineLow() {
        return lowLines() != 0;
    }

    private void change(int held, int deselected) {
        int before = lowLines();
        this.held = held;
        this.deselected = deselected;
        if ((lowLines() & ~before) != 0) {
            interrupts.request(Interrupts.JOYPAD);
        }
    }

    private int lowLines() {
        return ((deselected & DIRECTIONS) == 0 ? held & 0x0F : 0) | ((deselected & ACTIONS) == 0 ? held >> 4 : 0);
    }

    public void transfer(StateStream state) {
        held = state.u8(held);
        deselected = state.u8(deselected) & (DIRECTIONS | ACTIONS);
    }
}
