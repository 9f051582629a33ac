package sixelboy.core.audio;

import sixelboy.core.base.StateStream;

/**
 * The noise channel's shift register, of 15 bits or, when narrow, 7. Shifts are only counted until someone needs the
 * result, because the usual next event for a silent channel is a trigger, which discards it.
 */
final class Lfsr {
    private static final int WIDE = 15;
    private static final int NARROW = 7;
    private static final int ALL_ONES = (1 << WIDE) - 1;

    private int bits = ALL_ONES;
    private boolean narrow;
    private long owedShifts;

    void reset() {
        bits = ALL_ONES;
        owedShifts = 0;
    }

    void setNarrow(boolean narrow) {
        if (narrow != this.narrow) {
            settle();
            this.narrow = narrow;
        }
    }

    void shiftOnce() {
        settle();
        int feedback = (bits ^ bits >> 1) & 1;
        bits = bits >> 1 | feedback << (WIDE - 1);
        if (narrow) {
            bits = (bits & ~(1 << (NARROW - 1))) | feedback << (NARROW - 1);
        }
    }

    void shiftLater(long count) {
        owedShifts += count;
    }

    /** The channel's bit: the inverse of the register's lowest. */
    int output() {
        settle();
        return ~bits & 1;
    }

    /** The lowest bit as it is now and after each of the next 13 shifts or more, for {@link #advance}. */
    int future() {
        settle();
        if (!narrow) {
            return bits;
        }
        int future = bits & ((1 << NARROW) - 1);
        for (int known = 0; known < NARROW; known++) {
            future |= ((future ^ future >> 1) >> known & 1) << (known + NARROW);
        }
        return future;
    }

    /** A {@link #future} after up to 12 shifts. In narrow mode, the feedback applied twice spans 14 bits. */
    int advance(int future, int shifts) {
        int fresh = (future ^ future >> (narrow ? 2 : 1)) & ((1 << shifts) - 1);
        return future >> shifts | fresh << ((narrow ? 2 * NARROW : WIDE) - shifts);
    }

    private void settle() {
        if (owedShifts == 0) {
            return;
        }
        int width = narrow ? NARROW : WIDE;
        // After 15 shifts no bit remembers the other mode, and the register repeats.
        int left = (int) (owedShifts <= WIDE ? owedShifts : WIDE + (owedShifts - WIDE) % ((1 << width) - 1));
        owedShifts = 0;
        while (left > 0) {
            int shifts = Math.min(left, width - 1);
            int mask = (1 << shifts) - 1;
            int fresh = (bits ^ bits >> 1) & mask;
            bits = bits >> shifts | fresh << (WIDE - shifts);
            bits = (bits & ~(mask << (width - shifts))) | fresh << (width - shifts);
            left -= shifts;
        }
    }

    void transfer(StateStream state) {
        settle();
        bits = state.inRange(bits, 0, ALL_ONES);
        narrow = state.flag(narrow);
    }
}
