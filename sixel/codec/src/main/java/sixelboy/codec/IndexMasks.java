package sixelboy.codec;

/**
 * Tells which pixels of a word hold an index. A word is up to 64 pixels, with one bit for each.
 *
 * <p>A mask for every index would cost too much with a large palette. So an index is read as digits of two bits, each
 * of a digit's four values has a mask, and an index occurs where the masks of all its digits are set.
 */
final class IndexMasks {
    static final int DIGITS_PER_BYTE = 4;

    private static final int VALUES = 4;
    private static final int MASKS_PER_WORD = 2 * DIGITS_PER_BYTE * VALUES;

    private long[] masks = new long[0];
    private int digits;

    /** Makes room for this many words, whose indices all fit in {@code indexBits}. */
    void reset(int words, int indexBits) {
        digits = (Integer.SIZE - Integer.numberOfLeadingZeros(indexBits | 1) + 1) / 2;
        if (masks.length < words * MASKS_PER_WORD) {
            masks = new long[words * MASKS_PER_WORD];
        }
    }

    /** The number of digits in an index. */
    int digits() {
        return digits;
    }

    /** Takes in one digit of each pixel's index, as the masks of its two bits. */
    void set(int word, int digit, long low, long high) {
        int first = word * MASKS_PER_WORD + digit * VALUES;
        masks[first + 3] = high & low;
        masks[first] = ~high & ~low;
        masks[first + 1] = ~high & low;
        masks[first + 2] = high & ~low;
    }

    /** Whether an index is small enough to occur at all. */
    boolean mayHold(int index) {
        return index >>> (2 * digits) == 0;
    }

    long find(int word, int index) {
        // Spelt out, because for the usual few digits a loop costs more than the work.
        long found = mask(word, 0, index);
        if (digits > 1) {
            found &= mask(word, 1, index);
        }
        if (digits > 2) {
            found &= mask(word, 2, index);
        }
        if (digits > 3) {
            found &= mask(word, 3, index);
            for (int digit = 4; digit < digits; digit++) {
                found &= mask(word, digit, index);
            }
        }
        return found;
    }

    private long mask(int word, int digit, int index) {
        return masks[word * MASKS_PER_WORD + digit * VALUES + (index >> (2 * digit) & 3)];
    }
}
