package sixelboy.terminal.cells;

import static sixelboy.terminal.cells.Channels.blue;
import static sixelboy.terminal.cells.Channels.green;
import static sixelboy.terminal.cells.Channels.red;

import java.util.Arrays;

/**
 * Splits a cell's dots into the two groups whose mean colours show them with least squared error.
 *
 * <p>The dots are put in order along the line from their mean to the dot furthest from it, and each cut of that order
 * is tried. That is the best of all splits where the colours lie on a line, as shades and blends of two colours do.
 */
final class CellSplitter {
    private static final int DOT_BITS = 3;

    /** Every product of two group sizes divides this, for up to eight dots. */
    private static final int COMMON_MULTIPLE = 5040;

    /** The cell's dots in reading order, as {@link Channels}. */
    final long[] dots;

    /** Each dot's place along the line, above its number. */
    private final int[] order;

    private final int[] cutWeights;

    CellSplitter(int count) {
        dots = new long[count];
        order = new int[count];
        cutWeights = new int[count];
        for (int size = 1; size < count; size++) {
            cutWeights[size] = COMMON_MULTIPLE / (size * (count - size));
        }
    }

    /** The pattern of one group, of dots that are not all alike. */
    int split() {
        long total = 0;
        for (long dot : dots) {
            total += dot;
        }
        sortAlong(furthest(total), total);
        int count = dots.length;
        long sum = 0;
        int pattern = 0;
        long mostGain = -1;
        int best = 0;
        for (int size = 1; size < count; size++) {
            int dot = order[size - 1] & (1 << DOT_BITS) - 1;
            sum += dots[dot];
            pattern |= 1 << dot;
            // How much less error the cut leaves than one colour would, but for a constant factor.
            long gain = (long) distance(count * sum, size * total) * cutWeights[size];
            if (gain > mostGain) {
                mostGain = gain;
                best = pattern;
            }
        }
        return best;
    }

    /** The mean of a pattern's dots, as 0xRRGGBB. */
    int mean(int pattern) {
        long sum = 0;
        int size = 0;
        for (int dot = 0; dot < dots.length; dot++) {
            int member = pattern >> dot & 1;
            sum += member * dots[dot];
            size += member;
        }
        int half = size / 2;
        return ((red(sum) + half) / size) << 16 | ((green(sum) + half) / size) << 8 | ((blue(sum) + half) / size);
    }

    private long furthest(long total) {
        int most = 0;
        for (int dot = 0; dot < dots.length; dot++) {
            most = Math.max(most, distance(dots.length * dots[dot], total) << DOT_BITS | dot);
        }
        return dots[most & (1 << DOT_BITS) - 1];
    }

    private void sortAlong(long end, long total) {
        int count = dots.length;
        int red = count * red(end) - red(total);
        int green = count * green(end) - green(total);
        int blue = count * blue(end) - blue(total);
        for (int dot = 0; dot < count; dot++) {
            long colour = dots[dot];
            order[dot] = (red * red(colour) + green * green(colour) + blue * blue(colour)) << DOT_BITS | dot;
        }
        Arrays.sort(order);
    }

    /** Squared. */
    private static int distance(long one, long other) {
        int red = red(one) - red(other);
        int green = green(one) - green(other);
        int blue = blue(one) - blue(other);
        return red * red + green * green + blue * blue;
    }
}
