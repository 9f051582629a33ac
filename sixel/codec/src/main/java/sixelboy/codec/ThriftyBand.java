package sixelboy.codec;

import java.util.Arrays;

/**
 * Paints a column at a time, and counts what each gap in a stroke would cost. Where another colour could take over for
 * less, the stroke ends. That is slower, but much smaller where many colours are mixed, and it takes any index.
 */
final class ThriftyBand extends Band {
    // A stroke bridges a gap of up to this many columns, or this many pixels. Covering a longer one can be free, but
    // leaves holes that cost the later strokes more than it saves.
    private static final int GAP_COLUMNS = 4;
    private static final int GAP_PIXELS = 6;

    /** A colour that is open within this many pixels to the left would be cheaper to reach from there. */
    private static final int NEAR = 3;

    private static final int NONE = -1;

    // For each column, a byte for each row: the two halves of its index, and 0x80 while it is open.
    private long[] lowBytes = new long[0];
    private long[] highBytes = new long[0];
    private long[] open = new long[0];

    /** The pixels that the current stroke covers, in the same form as {@link #open}. */
    private long[] covered = new long[0];

    private int columns;
    private int nearColumns;
    private int longestGap;

    ThriftyBand(Source source, SixelWriter out) {
        super(source, out);
    }

    @Override
    void paint(int y, int height) {
        load(y, height);
        for (int first = 0; first < columns; first++) {
            while (open[first] != 0) {
                for (int column = first; column < columns; ) {
                    int index = longestStarting(column);
                    column = index == NONE ? column + 1 : stroke(index, column);
                }
            }
        }
    }

    private void load(int y, int height) {
        columns = source.columns();
        longestGap = Math.max(GAP_COLUMNS, GAP_PIXELS / source.scale());
        nearColumns = Math.max(1, NEAR / source.scale());
        if (open.length < columns) {
            lowBytes = new long[columns];
            highBytes = new long[columns];
            open = new long[columns];
            covered = new long[columns];
        }
        Arrays.fill(lowBytes, 0, columns, 0);
        Arrays.fill(highBytes, 0, columns, 0);
        Arrays.fill(open, 0, columns, 0);
        IndexedImage image = source.image();
        for (int top = 0, bottom; top < height; top = bottom) {
            int row = (y + top) / source.scale();
            bottom = Math.min(height, (row + 1) * source.scale() - y);
            long rows = Bits.ONES & ((1L << (bottom * Byte.SIZE)) - (1L << (top * Byte.SIZE)));
            int start = source.rowStart(row);
            for (int column = 0; column < columns; column++) {
                int index = image.indexAt(start + column);
                lowBytes[column] |= rows * (index & 0xFF);
                highBytes[column] |= rows * (index >> 8);
                open[column] |= index == image.transparentIndex() ? 0 : rows << 7;
            }
        }
    }

    /** Of the colours that begin in a column, the one that goes on furthest without a gap; or {@link #NONE}. */
    private int longestStarting(int column) {
        int best = NONE;
        int furthest = column;
        for (long rest = open[column]; rest != 0; ) {
            int shift = Bits.first(rest) & -Byte.SIZE;
            int index = (int) (lowBytes[column] >> shift & 0xFF) | (int) (highBytes[column] >> shift & 0xFF) << 8;
            rest ^= own(column, index);
            int end = isOpenJustBefore(column, index) ? column : stretchEnd(column, index);
            if (end > furthest) {
                best = index;
                furthest = end;
            }
        }
        return best;
    }

    private boolean isOpenJustBefore(int column, int index) {
        long found = 0;
        for (int before = Math.max(0, column - nearColumns); before < column; before++) {
            found |= own(before, index);
        }
        return found != 0;
    }

    private int stretchEnd(int column, int index) {
        int end = column + 1;
        while (end < columns && own(end, index) != 0) {
            end++;
        }
        return end;
    }

    /** Paints a stroke, and returns the column after its last. */
    private int stroke(int index, int start) {
        out.beginStroke(index, start);
        int end = plan(index, start);
        for (int column = start; column < end; column++) {
            if (column + 1 == end || covered[column + 1] != covered[column]) {
                out.runTo(column + 1, Bits.nonZeroBytes(covered[column]));
            }
        }
        return end;
    }

    /** Works out what a stroke covers, finishes its own pixels, and returns the column after its last. */
    private int plan(int index, int start) {
        covered[start] = open[start];
        open[start] ^= own(start, index);
        int end = start + 1;
        int runStart = start;
        // What the gap since the stroke's last own pixel has added, and what a stroke that began in it would cost.
        int gapBytes = 0;
        int limit = Integer.MAX_VALUE;
        for (int column = end; column < columns && column - end <= longestGap && gapBytes <= limit; column++) {
            long own = own(column, index);
            covered[column] = own | (covered[column - 1] & open[column]);
            runStart = covered[column] == covered[column - 1] ? runStart : column;
            if (own != 0) {
                open[column] ^= own;
                end = column + 1;
                gapBytes = 0;
                limit = Integer.MAX_VALUE;
            } else {
                gapBytes += out.runBytes(column + 1 - runStart) - out.runBytes(column - runStart);
                limit = open[column] != 0 ? out.selectionBytes() : limit;
            }
        }
        return end;
    }

    private long own(int column, int index) {
        long others = (lowBytes[column] ^ (index & 0xFF) * Bits.ONES) | (highBytes[column] ^ (index >> 8) * Bits.ONES);
        return open[column] & Bits.zeroBytes(others);
    }
}
