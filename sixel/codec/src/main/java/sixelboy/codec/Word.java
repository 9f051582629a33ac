package sixelboy.codec;

/**
 * Some columns of a band, with one bit of a {@code long} for each pixel. Columns that only repeat a word's last get no
 * word of their own, so a word reaches to the next one's column.
 *
 * <p>Words are a ring of objects with plain fields, because the bounds checks of arrays cost more than the work.
 */
final class Word {
    Word previous = this;
    Word next = this;
    int column;
    long open;

    // The eight bits of each pixel's index.
    long bit0;
    long bit1;
    long bit2;
    long bit3;
    long bit4;
    long bit5;
    long bit6;
    long bit7;

    /** Adds a word to the ring, after this one. */
    void grow() {
        var added = new Word();
        added.previous = this;
        added.next = next;
        next.previous = added;
        next = added;
    }

    /** Takes in one even bit of the indices, and the bit above it. */
    void setBits(int bit, long lower, long upper) {
        if (bit == 0) {
            bit0 = lower;
            bit1 = upper;
        } else if (bit == 2) {
            bit2 = lower;
            bit3 = upper;
        } else if (bit == 4) {
            bit4 = lower;
            bit5 = upper;
            // A Pen reads the upper four bits together.
            bit6 = 0;
            bit7 = 0;
        } else {
            bit6 = lower;
            bit7 = upper;
        }
    }

    /** The pixels that differ from the one {@code step} bits below, in indices of {@code depth} bits. */
    long changes(int step, int depth) {
        long changes = (bit0 ^ bit0 << step) | (bit1 ^ bit1 << step);
        if (depth > 2) {
            changes |= (bit2 ^ bit2 << step) | (bit3 ^ bit3 << step);
        }
        if (depth > 4) {
            changes |= (bit4 ^ bit4 << step) | (bit5 ^ bit5 << step) | (bit6 ^ bit6 << step) | (bit7 ^ bit7 << step);
        }
        return changes;
    }
}
