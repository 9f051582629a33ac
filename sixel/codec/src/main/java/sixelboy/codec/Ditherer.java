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

    /** Marks a pixel that is still to be dithered. No cube has this many cells, and so no palette for one has. */
    private static final char OPEN = Character.MAX_VALUE;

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
        settlePlain(pixels, start, row, clear);
        if (keeps) {
            settleUnchanged(pixels, start, image, row);
        }
        diffuse(pixels, start, row);
        System.arraycopy(pixels, start, lastPixels, start, row.length);
    }

    /** Settles the pixels that are clear, or have the colour of a plain stretch that is in the palette. */
    private void settlePlain(int[] pixels, int start, char[] row, char clear) {
        int plain = 0;
        char plainEntry = clear;
        for (int x = 0; x < row.length; ) {
            int pixel = pixels[start + x];
            if (pixel == plain || pixel == 0 || beginsStretch(pixels, start + x, start + row.length)) {
                char entry = pixel == plain ? plainEntry : pixel == 0 ? clear : entryIfClose(pixel);
                do {
                    row[x++] = entry;
                } while (x < row.length && pixels[start + x] == pixel);
                plain = entry == OPEN ? plain : pixel;
                plainEntry = entry == OPEN ? plainEntry : entry;
            } else {
                row[x++] = OPEN;
            }
        }
    }

    /** It has one branch for four pixels, since in a photograph chance decides whether two are equal. */
    private static boolean beginsStretch(int[] pixels, int at, int end) {
        int pixel = pixels[at];
        return at + 3 < end && ((pixel ^ pixels[at + 1]) | (pixel ^ pixels[at + 2]) | (pixel ^ pixels[at + 3])) == 0;
    }

    private char entryIfClose(int pixel) {
        char entry = cube.entryOf(pixel);
        long error = spread(pixel) - colours[entry];
        boolean withinOneLevel = (((ONES + error) | (ONES - error)) & ~(3 * ONES)) == 0;
        return withinOneLevel ? entry : OPEN;
    }

    private void settleUnchanged(int[] pixels, int start, IndexedImage image, char[] row) {
        for (int at = start; at < start + row.length; at++) {
            int pixel = pixels[at];
            if (pixel == lastPixels[at] && pixel != 0 && lasting[image.indexAt(at)] && lasting[cube.entryOf(pixel)]) {
                row[at - start] = (char) image.indexAt(at);
            }
        }
    }

    private void diffuse(int[] pixels, int start, char[] row) {
        long[] above = errors;
        long[] palette = colours;
        long aboveLeft = 0;
        long error = 0;
        for (int x = 0; x < row.length; x++) {
            if (row[x] == OPEN) {
                long passedDown = BELOW_RIGHT * aboveLeft + BELOW * above[x + 1] + BELOW_LEFT * above[x + 2];
                long wanted = clamp((16 * spread(pixels[start + x]) + passedDown + BIAS + RIGHT * error) >> 4);
                char entry = cube.entryOf((int) (wanted | wanted >> 24));
                row[x] = entry;
                error = wanted - palette[entry];
            } else {
                error = 0;
            }
            aboveLeft = above[x + 1];
            above[x + 1] = error;
        }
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
