package sixelboy.codec;

/**
 * Tells which pixels of a word hold an index. A word is up to 64 pixels, with one bit for each.
 *
 * <p>A mask for every index would cost too much with a large palette. So an index is read as two digits, each value
 * of each digit has a mask, and an index occurs where the masks of both its digits are set.
 */
final class IndexMasks {
    private long[] masks = new long[0];
    private int depth;
    private int lowDepth;
    private int masksPerWord;

    /** Makes room for this many words, whose indices all fit in {@code indexBits}. */
    void reset(int words, int indexBits) {
        depth = Integer.SIZE - Integer.numberOfLeadingZeros(indexBits | 3);
        lowDepth = depth / 2;
        masksPerWord = (1 << lowDepth) + (1 << (depth - lowDepth));
        if (masks.length < words * masksPerWord) {
            masks = new long[words * masksPerWord];
        }
    }

    /** The number of bits in an index. */
    int depth() {
        return depth;
    }

    /** Takes in one bit of each pixel's index. A word's planes come in order, from bit 0. */
    void addPlane(int word, int bit, long plane) {
        boolean high = bit >= lowDepth;
        int first = word * masksPerWord + (high ? 1 << lowDepth : 0);
        int known = 1 << (high ? bit - lowDepth : bit);
        if (known == 1) {
            masks[first] = ~plane;
            masks[first + 1] = plane;
            return;
        }
        // Each further bit of a digit splits every mask so far in two.
        for (int at = first; at != first + known; at += 2) {
            long even = masks[at];
            long odd = masks[at + 1];
            masks[at] = even & ~plane;
            masks[at + 1] = odd & ~plane;
            masks[at + known] = even & plane;
            masks[at + known + 1] = odd & plane;
        }
    }

    /** Whether an index is small enough to occur at all. */
    boolean mayHold(int index) {
        return index >>> depth == 0;
    }

    long find(int word, int index) {
        int first = word * masksPerWord;
        return masks[first + (index & ((1 << lowDepth) - 1))] & masks[first + (1 << lowDepth) + (index >> lowDepth)];
    }
}
