package sixelboy.core.io;

import java.util.Optional;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.StateStream;

/**
 * The button matrix: two select lines, and four input lines that a held button pulls low. A Super Game Boy puts up to
 * four pads on it in turn.
 */
public final class Joypad {
    /** What hears the select lines change. */
    public interface Listener {
        void linesChanged(int lines);
    }

    private static final int DIRECTIONS = 0x10;
    private static final int ACTIONS = 0x20;
    private static final int NEITHER = DIRECTIONS | ACTIONS;

    /** No number of pads has this mode. The pad's number stands still in it. */
    private static final int STUCK_MODE = 2;

    private final Interrupts interrupts;
    private Optional<Listener> listener = Optional.empty();
    private int deselected;
    private int heldOnAll;

    /** The pad that is being read, the mask of that number, and the pad's buttons. */
    private int pad;

    private int padMode;
    private int held;

    public Joypad(Interrupts interrupts) {
        this.interrupts = interrupts;
    }

    public void setListener(Listener next) {
        listener = Optional.of(next);
    }

    /** A byte for each pad: directions in its low four bits, the other buttons in the high four. */
    public int held() {
        return heldOnAll;
    }

    public void setHeld(int buttons) {
        heldOnAll = listener.isPresent() ? buttons : buttons & 0xFF;
        change(pad, deselected);
    }

    public int read() {
        return 0xC0 | deselected | (~lowLines() & 0x0F);
    }

    public void write(int value) {
        int lines = value & NEITHER;
        if (listener.isEmpty()) {
            change(pad, lines);
        } else if (lines != deselected) {
            boolean steps = (lines & ~deselected & ACTIONS) != 0 && padMode != STUCK_MODE;
            change(steps ? (pad + 1) & padMode : pad, lines);
            listener.get().linesChanged(lines);
        }
    }

    /** MLT_REQ: mode 0, 1 or 3 is one less than the number of pads (samesuite command_mlt_req). */
    public void requestPads(int mode) {
        setPadMode(mode, mode == STUCK_MODE ? pad + 1 : pad);
    }

    public void setPadMode(int mode, int number) {
        padMode = mode;
        change(number & mode, deselected);
    }

    public int pads() {
        return padMode < STUCK_MODE ? padMode + 1 : 4;
    }

    public int pad() {
        return pad;
    }

    public boolean isAnyLineLow() {
        return lowLines() != 0;
    }

    private void change(int pad, int deselected) {
        int before = lowLines();
        this.pad = pad;
        held = heldOnAll >> (Byte.SIZE * pad) & 0xFF;
        this.deselected = deselected;
        if ((lowLines() & ~before) != 0) {
            interrupts.request(Interrupts.JOYPAD);
        }
    }

    /** With neither row selected, the lines give the pad's number. */
    private int lowLines() {
        if (deselected == NEITHER) {
            return pad;
        }
        return ((deselected & DIRECTIONS) == 0 ? held & 0x0F : 0) | ((deselected & ACTIONS) == 0 ? held >> 4 : 0);
    }

    public void transfer(StateStream state) {
        held = state.u8(held);
        deselected = state.u8(deselected) & (DIRECTIONS | ACTIONS);
        heldOnAll = state.isLoading() ? held : heldOnAll;
    }

    /** What only a Super Game Boy has. */
    public void transferPads(StateStream state) {
        heldOnAll = state.inRange(heldOnAll, Integer.MIN_VALUE, Integer.MAX_VALUE);
        padMode = state.u8(padMode) & 3;
        pad = state.u8(pad) & padMode;
    }
}
