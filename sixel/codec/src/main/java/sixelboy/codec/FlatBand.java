package sixelboy.codec;

import static java.lang.Long.numberOfLeadingZeros;
import static java.lang.Long.numberOfTrailingZeros;

/**
 * A band that shows only one or two of the image's rows, as is usual from scale 3 up.
 *
 * <p>A word holds 64 columns of one row. Words come in pairs: one for the image's even row, one for its odd row, so
 * that a row which the next band shares need not be read again.
 */
final class FlatBand extends Band {
    static final int MAX_ROWS = 2;

    /** A stroke looks no further than this for more of its colour, so that wide images take linear time. */
    private static final int LONGEST_GAP = 3 * Long.SIZE;

    private int pairs;
    private int rowsRead;
    private long[] open = new long[0];

    /** The pixels of the current stroke's colour. */
    private long[] own = new long[0];

    // For the even and the odd row: where it starts in the image, and which of a sixel's six bits it fills.
    private final int[] rowStarts = new int[MAX_ROWS];
    private final int[] rowSixels = new int[MAX_ROWS];

    FlatBand(Source source, SixelWriter out) {
        super(source, out);
    }

    @Override
    void begin() {
        pairs = (source.columns() + Long.SIZE - 1) / Long.SIZE;
        rowsRead = 0;
        masks.reset(2 * pairs, source.indexBits());
        if (open.length < 2 * pairs) {
            open = new long[2 * pairs];
            own = new long[2 * pairs];
        }
    }

    @Override
    void load(int y, int height) {
        int top = y / source.scale();
        int upper = (1 << Math.min(height, (top + 1) * source.scale() - y)) - 1;
        loadRow(top, upper);
        loadRow(top + 1, (1 << height) - 1 - upper);
    }

    private void loadRow(int row, int sixel) {
        int parity = row & 1;
        rowStarts[parity] = source.rowStart(row);
        rowSixels[parity] = sixel;
        if (sixel != 0 && row >= rowsRead) {
            for (int pair = 0; pair < pairs; pair++) {
                readWord(2 * pair + parity, rowStarts[parity] + pair * Long.SIZE);
            }
            rowsRead = row + 1;
        }
        for (int pair = 0; pair < pairs; pair++) {
            long inside = sixel == 0 ? 0 : Bits.lowest(source.columns() - pair * Long.SIZE);
            open[2 * pair + parity] = opaque(2 * pair + parity, inside);
        }
    }

    /** The outer loop runs a second time only for indices that have a high byte. */
    private void readWord(int word, int pixel) {
        for (int digit = 0; digit != masks.digits(); ) {
            byte[] bytes = source.image().bytesWith(2 * digit);
            long a = Bits.get(bytes, pixel);
            long b = Bits.get(bytes, pixel + 8);
            long c = Bits.get(bytes, pixel + 16);
            long d = Bits.get(bytes, pixel + 24);
            long e = Bits.get(bytes, pixel + 32);
            long f = Bits.get(bytes, pixel + 40);
            long g = Bits.get(bytes, pixel + 48);
            long h = Bits.get(bytes, pixel + 56);
            do {
                int bit = 2 * digit & 7;
                long low = Bits.plane(bit, a, b, c, d, e, f, g, h);
                long high = Bits.plane(bit + 1, a, b, c, d, e, f, g, h);
                masks.set(word, digit, Bits.transpose(low), Bits.transpose(high));
            } while (++digit != masks.digits() && digit != IndexMasks.DIGITS_PER_BYTE);
        }
    }

    @Override
    int nextStart(int from) {
        long ahead = -1L << from;
        for (int pair = from >> 6; pair != pairs; pair++) {
            long starts = (open[2 * pair] | open[2 * pair + 1]) & ahead;
            if (starts != 0) {
                return pair * Long.SIZE + numberOfTrailingZeros(starts);
            }
            ahead = -1;
        }
        return NONE;
    }

    @Override
    int stroke(int start) {
        int pair = start >> 6;
        // These hold the state of each row in the column before the current word. All open rows begin switched on.
        long evenOn = open[2 * pair] & 1L << start;
        long oddOn = open[2 * pair + 1] & 1L << start;
        int index = source.image().indexAt(rowStarts[(int) (~evenOn >>> start) & 1] + start);
        int end = findOwn(index, start);
        out.beginStroke(index, start, end);
        int sixel = sixel(evenOn, oddOn, start);
        do {
            long even = paintWord(2 * pair, evenOn);
            long odd = paintWord(2 * pair + 1, oddOn);
            long edges = (even ^ (even << 1 | evenOn)) | (odd ^ (odd << 1 | oddOn));
            for (edges &= Bits.lowest(end - pair * Long.SIZE); edges != 0; edges &= edges - 1) {
                int column = numberOfTrailingZeros(edges);
                out.runTo(pair * Long.SIZE + column, sixel);
                sixel = sixel(even, odd, column);
            }
            evenOn = even >>> 63;
            oddOn = odd >>> 63;
        } while (pair++ != (end - 1) >> 6);
        out.endStroke(end, sixel);
        return end;
    }

    /** Notes the open pixels of a colour from {@code start} on, and returns the column after the last. */
    private int findOwn(int index, int start) {
        int pair = start >> 6;
        long ahead = -1L << start;
        int end = 0;
        do {
            long even = open[2 * pair] & masks.find(2 * pair, index) & ahead;
            long odd = open[2 * pair + 1] & masks.find(2 * pair + 1, index) & ahead;
            own[2 * pair] = even;
            own[2 * pair + 1] = odd;
            pair++;
            ahead = -1;
            // An empty word counts as 0. A branch here could not be predicted.
            int unused = numberOfLeadingZeros(even | odd);
            end = Math.max(end, (pair * Long.SIZE - unused) & ((unused >> 6) - 1));
        } while (pair != pairs && pair * Long.SIZE - end < LONGEST_GAP);
        return end;
    }

    /** Finishes the stroke's own pixels in one word, and returns all that the stroke covers there. */
    private long paintWord(int word, long on) {
        long free = open[word];
        long seeds = own[word] | (on & free);
        open[word] = free ^ own[word];
        // The addition's carry runs from each seed to the end of its stretch of open pixels, and clears them.
        return seeds | (free & ~(free + seeds));
    }

    private int sixel(long even, long odd, int column) {
        return ((int) (even >>> column) & 1) * rowSixels[0] + ((int) (odd >>> column) & 1) * rowSixels[1];
    }
}
