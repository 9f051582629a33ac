package sixelboy.terminal.cells;

import java.util.Arrays;
import sixelboy.codec.IndexedImage;

/** Resamples an image to {@link Channels}. A dot is the mean of the area behind it, so that a thin line fades and does not vanish. */
final class DotRows {
    /** For each dot along one side: the first pixel behind it, and the share of that pixel and those after it. */
    private static final class Shares {
        final int[] firstPixels;
        final int[][] weights;

        Shares(int pixels, int dots) {
            firstPixels = new int[dots];
            weights = new int[dots][];
            for (int dot = 0; dot < dots; dot++) {
                // Here a pixel is as long as there are dots, and a dot as long as there are pixels.
                int start = dot * pixels;
                int first = start / dots;
                firstPixels[dot] = first;
                weights[dot] = new int[(start + pixels - 1) / dots - first + 1];
                for (int i = 0, given = 0; i < weights[dot].length; i++) {
                    int covered = Math.min(pixels, (first + i + 1) * dots - start);
                    weights[dot][i] = (covered * Channels.WHOLE + pixels / 2) / pixels - given;
                    given += weights[dot][i];
                }
            }
        }
    }

    private final Shares across;
    private final Shares down;
    private final int[] pixels;
    private final long[] columnSums;
    private int rowInPixels;

    DotRows(int width, int height, int dotsAcross, int dotsDown) {
        across = new Shares(width, dotsAcross);
        down = new Shares(height, dotsDown);
        pixels = new int[width];
        columnSums = new long[width];
    }

    /** Fills in some rows of dots, from row {@code top} down and from {@code left} up to {@code right}. */
    void read(IndexedImage image, int top, int left, int right, long[][] rows) {
        rowInPixels = -1;
        for (int i = 0; i < rows.length; i++) {
            mixDown(image, Math.min(top + i, down.weights.length - 1));
            mixAcross(left, right, rows[i]);
        }
    }

    private void mixDown(IndexedImage image, int row) {
        int[] rgb = pixels;
        long[] sums = columnSums;
        Arrays.fill(sums, 0);
        int y = down.firstPixels[row];
        for (int weight : down.weights[row]) {
            if (y != rowInPixels) {
                image.getRow(y, rgb);
            }
            rowInPixels = y++;
            for (int x = 0; x < rgb.length; x++) {
                sums[x] += weight * Channels.of(rgb[x]);
            }
        }
    }

    private void mixAcross(int left, int right, long[] dots) {
        long[] sums = columnSums;
        int[] firstPixels = across.firstPixels;
        int[][] weights = across.weights;
        for (int dot = left; dot < right; dot++) {
            int x = firstPixels[dot];
            long sum = 0;
            for (int weight : weights[dot]) {
                sum += weight * Channels.mixed(sums[x++]);
            }
            dots[dot] = Channels.mixed(sum);
        }
    }
}
