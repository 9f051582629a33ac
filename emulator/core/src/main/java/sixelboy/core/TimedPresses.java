package sixelboy.core;

import sixelboy.core.base.StateStream;

/** The buttons of the first pad that let go by themselves, and after how many more frames. */
final class TimedPresses {
    private final int[] framesLeft = new int[Byte.SIZE];
    private int timed;

    void start(Button button, int frames) {
        framesLeft[Integer.numberOfTrailingZeros(button.mask())] = frames;
        timed |= button.mask();
    }

    void cancel(int mask) {
        timed &= ~mask;
    }

    boolean isEmpty() {
        return timed == 0;
    }

    /** Counts a frame, and returns the buttons whose time is up. */
    int endFrame() {
        int over = 0;
        for (int bit = 0; bit < framesLeft.length; bit++) {
            if (isTimed(bit) && --framesLeft[bit] == 0) {
                over |= 1 << bit;
            }
        }
        cancel(over);
        return over;
    }

    private boolean isTimed(int bit) {
        return (timed >> bit & 1) != 0;
    }

    void transfer(StateStream state) {
        timed = state.u8(timed);
        for (int bit = 0; bit < framesLeft.length; bit++) {
            framesLeft[bit] = state.inRange(isTimed(bit) ? framesLeft[bit] : 0, 0, Integer.MAX_VALUE);
        }
    }
}
