package sixelboy.codec;

import java.util.Arrays;

/** The colours that a palette is chosen for, each with the number of pixels that it stands for. */
final class Swatches {
    private static final int ALL_BUSY = 255;

    /** The weight, the share of it that is busy, and the colour. */
    private long[] swatches = new long[256];

    private int size;
    private long pixels;

    void clear() {
        size = 0;
        pixels = 0;
    }

    /** Adds a colour with so many pixels, of which so many lie in grain or fine detail. */
    void add(int rgb, int weight, int busy) {
        if (size == swatches.length) {
            swatches = Arrays.copyOf(swatches, 2 * size);
        }
        swatches[size++] = (long) weight << Integer.SIZE | ((long) ALL_BUSY * busy / weight) << 24 | rgb;
        pixels += weight;
    }

    int size() {
        return size;
    }

    long pixels() {
        return pixels;
    }

    int rgb(int at) {
        return (int) swatches[at] & 0xFFFFFF;
    }

    /** How many pixels of a range lie in grain or fine detail. */
    long busy(int from, int to) {
        long busy = 0;
        for (int at = from; at < to; at++) {
            busy += weight(at) * ((int) swatches[at] >>> 24);
        }
        return busy / ALL_BUSY;
    }

    long weight(int at) {
        return swatches[at] >>> Integer.SIZE;
    }

    /**
     * Moves those of a range to its front whose channel is at most a level, and returns where the others begin.
     *
     * @param shift the channel's lowest bit
     */
    int partition(int from, int to, int shift, int level) {
        long[] all = swatches;
        int low = from;
        // Swapping every one costs less than a branch that cannot be foreseen.
        for (int at = from; at < to; at++) {
            long swatch = all[at];
            all[at] = all[low];
            all[low] = swatch;
            low += (((int) swatch >> shift & 0xFF) - level - 1) >>> 31;
        }
        return low;
    }
}
