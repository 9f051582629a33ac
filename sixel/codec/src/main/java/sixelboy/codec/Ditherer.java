package sixelboy.codec;

import java.util.Arrays;

/**
 * Floyd-Steinberg dithering that passes on only a part of each error. That still hides the steps in a gradient, but
 * leaves plain areas plain, and takes far fewer bytes.
 *
 * <p>A colour is worked on as a {@code long} with 16 bits for each channel, which may borrow from each other.
 */
final class Ditherer {
    private static final long ONES = 0x0001_0001_0001L;

    // The shares of an error, in sixteenths.
    private static final int RIGHT = 5;
    private static final int BELOW_LEFT = 2;
    private static final int BELOW = 4;
    private static final int BELOW_RIGHT = 1;

    /** In sixteenths: it rounds, and keeps each channel above zero. A level from 0 to 255 then has just bit 8 set. */
    private static final long BIAS = (256 * 16 + 8) * ONES;

    private final ColourCube cube;

    // For each entry: its colour, and whether it had that in the last frame.
    private long[] colours = new long[0];
    private boolean[] lasting = new boolean[0];

    /** The errors of the row above, with one more place at each end. */
    private long[] errors = new long[0];

    private int[] lastPixels = new int[0];
    private boolean keeps;

    Ditherer(ColourCube cube) {
        this.cube = cube;
    }

    /**
     * Gets ready for a frame.
     *
     * @param continues whether the image holds the last frame that was dithered here. Pixels then keep their entries
     *     unless they or their part of the palette have changed, since the pattern would otherwise crawl behind all that moves
     */
    void begin(IndexedImage image, boolean continues) {
        keeps = continues;
        if (colours.length < image.colourCount()) {
            colours = Arrays.copyOf(colours, 2 * image.colourCount());
            lasting = new boolean[colours.length];
        }
        Arrays.fill(lasting, false);
        for (int entry = 0; entry < image.colourCount(); entry++) {
            long colour = spread(image.colour(entry));
            lasting[entry] = colours[entry] == colour;
            colours[entry] = colour;
        }
        if (errors.length != image.width() + 2 || lastPixels.length != image.width() * image.height()) {
            errors = new long[image.width() + 2];
            lastPixels = new int[image.width() * image.height()];
        }
        Arrays.fill(errors, 0);
    }

    /** Finds the entry for each pixel of the next row. */
    void dither(int[] pixels, int start, IndexedImage image, char[] row, char clear) {
        long[] above = errors;
        long[] palette = colours;
        long aboveLeft = 0;
        long error = 0;
        int left = 0;
        // The last pixel that needed no dithering, and its entry.
        int plain = 0;
        char plainEntry = clear;
        for (int x = 0; x < row.length; x++) {
            int pixel = pixels[start + x];
            if (pixel == left && pixel != plain && isSlight(spread(pixel) - palette[cube.entryOf(pixel)])) {
                plain = pixel;
                plainEntry = cube.entryOf(pixel);
            }
            boolean kept = keeps
                    && pixel < 0
                    && pixel == lastPixels[start + x]
                    && lasting[image.indexAt(start + x)]
                    && lasting[cube.entryOf(pixel)];
            if (pixel == plain || pixel >= 0) {
                row[x] = pixel >= 0 ? clear : kept ? (char) image.indexAt(start + x) : plainEntry;
                error = 0;
            } else {
                long passedDown = BELOW_RIGHT * aboveLeft + BELOW * above[x + 1] + BELOW_LEFT * above[x + 2];
                long wanted = clamp((16 * spread(pixel) + passedDown + BIAS + RIGHT * error) >> 4);
                row[x] = kept ? (char) image.indexAt(start + x) : cube.entryOf((int) (wanted | wanted >> 24));
                error = wanted - palette[row[x]];
            }
            aboveLeft = above[x + 1];
            above[x + 1] = error;
            left = pixel;
        }
        System.arraycopy(pixels, start, lastPixels, start, row.length);
    }

    /** Whether no channel is off by more than one level. */
    private static boolean isSlight(long error) {
        return (((ONES + error) | (ONES - error)) & ~(3 * ONES)) == 0;
    }

    private static long spread(int rgb) {
        return (rgb & 0xFF00FF) | (rgb & 0xFF00L) << 24;
    }

    private static long clamp(long biased) {
        long inRange = biased & 256 * ONES;
        if (inRange == 256 * ONES) {
            return biased & 255 * ONES;
        }
        long over = biased >> 1 & 256 * ONES;
        return (biased & (inRange - (inRange >> 8))) | (over - (over >> 8));
    }
}
