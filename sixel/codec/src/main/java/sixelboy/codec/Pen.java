package sixelboy.codec;

/** Holds one colour, and finds its pixels in {@link Word}s. The fewer bits the indices have, the quicker it is. */
final class Pen {
    /** The bits in an index: 2, 4, 6 or 8. */
    int depth;

    // Each bit of the colour's index, 64 times over.
    private long bit0;
    private long bit1;
    private long bit2;
    private long bit3;
    private long bit4;
    private long bit5;
    private long bit6;
    private long bit7;

    /** Takes the colour of one pixel, and returns its index. */
    int dip(Word word, int pixel) {
        int up = Long.SIZE - 1 - pixel;
        bit0 = word.bit0 << up >> 63;
        bit1 = word.bit1 << up >> 63;
        long index = (bit0 & 1) | (bit1 & 2);
        if (depth > 2) {
            bit2 = word.bit2 << up >> 63;
            bit3 = word.bit3 << up >> 63;
            index |= (bit2 & 4) | (bit3 & 8);
            if (depth > 4) {
                bit4 = word.bit4 << up >> 63;
                bit5 = word.bit5 << up >> 63;
                bit6 = word.bit6 << up >> 63;
                bit7 = word.bit7 << up >> 63;
                index |= (bit4 & 16) | (bit5 & 32) | (bit6 & 64) | (bit7 & 128);
            }
        }
        return (int) index;
    }

    /** The open pixels that have this colour. It is in three parts, each small enough for the quick compiler to inline. */
    long own(Word word) {
        long others = (word.bit0 ^ bit0) | (word.bit1 ^ bit1);
        return word.open & ~(depth > 2 ? others | othersFromBit2(word) : others);
    }

    private long othersFromBit2(Word word) {
        long others = (word.bit2 ^ bit2) | (word.bit3 ^ bit3);
        return depth > 4 ? others | othersFromBit4(word) : others;
    }

    private long othersFromBit4(Word word) {
        return (word.bit4 ^ bit4) | (word.bit5 ^ bit5) | (word.bit6 ^ bit6) | (word.bit7 ^ bit7);
    }
}
