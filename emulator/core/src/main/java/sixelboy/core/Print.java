package sixelboy.core;

import java.util.Arrays;
import java.util.Objects;
import sixelboy.core.io.Printer;

/** What a printer has put on paper for one command. A long picture is several, with no feed between them. */
public final class Print {
    /** The paper's width, in pixels. */
    public static final int WIDTH = Printer.WIDTH;

    private final byte[] shades;
    private final boolean feedBefore;
    private final boolean feedAfter;
    private final long clock;

    Print(byte[] shades, boolean feedBefore, boolean feedAfter, long clock) {
        this.shades = shades;
        this.feedBefore = feedBefore;
        this.feedAfter = feedAfter;
        this.clock = clock;
    }

    /** {@return the rows: from 0, for a bare feed, to 200} */
    public int height() {
        return shades.length / WIDTH;
    }

    /**
     * {@return one pixel, from 0 for white to 3 for black}
     *
     * @param x from 0 to 159
     * @param y from 0 to below the {@link #height}
     * @throws IndexOutOfBoundsException if the pixel is off the print
     */
    public int shade(int x, int y) {
        return shades[Objects.checkIndex(y, height()) * WIDTH + Objects.checkIndex(x, WIDTH)];
    }

    /** {@return whether blank paper was fed before it, which begins a picture} */
    public boolean hasFeedBefore() {
        return feedBefore;
    }

    /** {@return whether blank paper was fed after it, which ends a picture} */
    public boolean hasFeedAfter() {
        return feedAfter;
    }

    /** {@return the {@link GameBoy#clock} at which the command ended} */
    public long clock() {
        return clock;
    }

    /**
     * {@return whether the two leave the same on the paper}
     *
     * @param other any print
     */
    public boolean sameAs(Print other) {
        return feedBefore == other.feedBefore && feedAfter == other.feedAfter && Arrays.equals(shades, other.shades);
    }
}
