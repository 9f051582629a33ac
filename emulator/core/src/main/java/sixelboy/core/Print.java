package sixelboy.core;

import java.util.Arrays;
import sixelboy.core.io.Printer;

/** What a printer has put on paper for one command. A long picture is several, with no feed between them. */
public final class Print {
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

    /** From 0, for a bare feed, to 200. */
    public int height() {
        return shades.length / WIDTH;
    }

    /** From 0 for white to 3 for black. */
    public int shade(int x, int y) {
        return shades[y * WIDTH + x];
    }

    public boolean hasFeedBefore() {
        return feedBefore;
    }

    public boolean hasFeedAfter() {
        return feedAfter;
    }

    /** The {@link GameBoy#clock} at which the command ended. */
    public long clock() {
        return clock;
    }

    /** Whether the two leave the same on the paper. */
    public boolean sameAs(Print other) {
        return feedBefore == other.feedBefore && feedAfter == other.feedAfter && Arrays.equals(shades, other.shades);
    }
}
