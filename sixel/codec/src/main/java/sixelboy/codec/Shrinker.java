package sixelboy.codec;

import java.util.Arrays;

/**
 * Makes ARGB pictures smaller. Each new pixel is the mean of the area behind it, with colours weighted by their alpha,
 * so that clear pixels do not darken an edge.
 */
final class Shrinker {
    /** The weights along one side of a new pixel add up to this. Those of both sides then just fit 32 bits. */
    private static final int WHOLE = 256;

    private static final long LOW_HALF = 0xFFFFFFFFL;

    // For each column, the sums over the rows behind one new row.
    private long[] alphaAndGreen = new long[0];
    private long[] redAndBlue = new long[0];

    private int[] shrunk = new int[0];

    /** Returns its own array, whose start holds the new pixels. */
    int[] shrink(int[] pixels, int width, int height, int newWidth, int newHeight) {
        if (redAndBlue.length < width || shrunk.length < newWidth * newHeight) {
            alphaAndGreen = new long[width];
            redAndBlue = new long[width];
            shrunk = new int[newWidth * newHeight];
        }
        for (int row = 0; row < newHeight; row++) {
            Arrays.fill(alphaAndGreen, 0);
            Arrays.fill(redAndBlue, 0);
            for (int y = firstBehind(row, height, newHeight), given = 0; given < WHOLE; y++) {
                int weight = weightUpTo(y, row, height, newHeight) - given;
                addRow(pixels, y * width, width, weight);
                given += weight;
            }
            mixAcross(row * newWidth, width, newWidth);
        }
        return shrunk;
    }

    private void addRow(int[] pixels, int start, int width, int weight) {
        for (int x = 0; x < width; x++) {
            long pixel = pixels[start + x];
            long share = weight * (pixel >> 24 & 0xFF);
            alphaAndGreen[x] += share * (1L << Integer.SIZE | (pixel >> 8 & 0xFF));
            redAndBlue[x] += share * ((pixel & 0xFF0000) << 16 | (pixel & 0xFF));
        }
    }

    private void mixAcross(int start, int width, int newWidth) {
        for (int column = 0; column < newWidth; column++) {
            long upper = 0;
            long lower = 0;
            for (int x = firstBehind(column, width, newWidth), given = 0; given < WHOLE; x++) {
                int weight = weightUpTo(x, column, width, newWidth) - given;
                upper += weight * alphaAndGreen[x];
                lower += weight * redAndBlue[x];
                given += weight;
            }
            long alpha = Math.max(1, upper >>> Integer.SIZE);
            shrunk[start + column] = rounded(alpha, WHOLE * WHOLE) << 24
                    | rounded(lower >>> Integer.SIZE, alpha) << 16
                    | rounded(upper & LOW_HALF, alpha) << 8
                    | rounded(lower & LOW_HALF, alpha);
        }
    }

    private static int firstBehind(int newPixel, int length, int newLength) {
        return (int) ((long) newPixel * length / newLength);
    }

    /** How much of a new pixel is covered by an old one and those before it. */
    private static int weightUpTo(int pixel, int newPixel, int length, int newLength) {
        long covered = (pixel + 1L) * newLength - (long) newPixel * length;
        return covered >= length ? WHOLE : rounded(covered * WHOLE, length);
    }

    private static int rounded(long dividend, long divisor) {
        return (int) ((dividend + divisor / 2) / divisor);
    }
}
