package sixelboy.codec;

import java.util.Arrays;

/**
 * Sorts true colours into cells of 8 levels a side. The cells are what a palette is chosen for, and each remembers its
 * entry, so that a pixel costs one look-up. In all pixels here, one whose top bit is 0 is clear.
 */
final class ColourCube {
    private static final int CELLS = 1 << 15;
    private static final int CELL_BITS = 0xF8F8F8;
    private static final int MIDDLE_OF_CELL = 0x040404;
    private static final char UNKNOWN = Character.MAX_VALUE;

    // Of a large picture, one pixel in a few is counted: enough to find a thin line.
    private static final int ENOUGH_SAMPLES = 1 << 15;
    private static final int LONGEST_STEP = 8;

    /** For each cell, how far into it its pixels lie, summed: the count above red, and then green above blue. */
    private final long[] sums = new long[2 * CELLS];

    /** For each cell, the pixels whose left neighbour is in another. */
    private final int[] busy = new int[CELLS];

    private final char[] entryOfCell = new char[CELLS];
    private final SteadyPalette palette;

    ColourCube(SteadyPalette palette) {
        this.palette = palette;
    }

    /** Lists the mean colour of each cell that has pixels. */
    void count(int[] pixels, int length, Swatches swatches) {
        int step = Math.min(LONGEST_STEP, Integer.highestOneBit(length / ENOUGH_SAMPLES | 1));
        for (int from = 0; from < length; from += ENOUGH_SAMPLES) {
            sample(pixels, from, Math.min(length, from + ENOUGH_SAMPLES), step);
        }
        swatches.clear();
        for (int cell = 0; cell < CELLS; cell++) {
            if (sums[2 * cell] != 0) {
                takeCell(cell, swatches);
            }
        }
    }

    private void sample(int[] pixels, int from, int to, int step) {
        for (int at = from; at <= to - step; at += step) {
            // At uneven distances, or stripes could hide between the samples.
            int place = at + ((at * ColourIndex.GOLDEN_RATIO) >>> 29 & (step - 1));
            int pixel = pixels[place];
            if (pixel < 0) {
                int cell = cellOf(pixel);
                busy[cell] += Math.min(1, (pixel ^ pixels[Math.max(0, place - 1)]) & CELL_BITS);
                sums[2 * cell] += 1L << Integer.SIZE | (pixel >> 16 & 7);
                sums[2 * cell + 1] += (long) (pixel >> 8 & 7) << Integer.SIZE | (pixel & 7);
            }
        }
    }

    private void takeCell(int cell, Swatches swatches) {
        int count = (int) (sums[2 * cell] >>> Integer.SIZE);
        int red = ((int) sums[2 * cell] + count / 2) / count;
        int green = ((int) (sums[2 * cell + 1] >>> Integer.SIZE) + count / 2) / count;
        int blue = ((int) sums[2 * cell + 1] + count / 2) / count;
        swatches.add(
                (cell >> 10 << 3 | red) << 16 | ((cell >> 5 & 31) << 3 | green) << 8 | (cell & 31) << 3 | blue,
                count,
                busy[cell]);
        busy[cell] = 0;
        sums[2 * cell] = 0;
        sums[2 * cell + 1] = 0;
    }

    /** Takes up a palette that has just been chosen for these swatches. */
    void repoint(Swatches swatches) {
        Arrays.fill(entryOfCell, UNKNOWN);
        for (int at = 0; at < swatches.size(); at++) {
            entryOfCell[cellOf(swatches.rgb(at))] = (char) palette.entryOf(at);
        }
    }

    /** Finds the entry for each pixel of a row. */
    void look(int[] pixels, int start, char[] row, char clear) {
        for (int x = 0; x < row.length; x++) {
            int pixel = pixels[start + x];
            row[x] = pixel < 0 ? entryOf(pixel) : clear;
        }
    }

    char entryOf(int rgb) {
        char entry = entryOfCell[cellOf(rgb)];
        return entry == UNKNOWN ? learn(rgb) : entry;
    }

    private char learn(int rgb) {
        char entry = (char) palette.entries().nearest((rgb & CELL_BITS) | MIDDLE_OF_CELL);
        entryOfCell[cellOf(rgb)] = entry;
        return entry;
    }

    private static int cellOf(int rgb) {
        return (rgb >> 9 & 0x7C00) | (rgb >> 6 & 0x3E0) | (rgb >> 3 & 0x1F);
    }
}
