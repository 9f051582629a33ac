package sixelboy.codec;

/**
 * A band that shows only one or two of the image's rows, as is usual from scale 3 up. A word holds 32 columns: the
 * upper row in its low half, and the lower row in its high half.
 */
final class FlatBand extends QuickBand {
    static final int MAX_ROWS = 2;

    private static final int COLUMNS = Integer.SIZE;
    private static final long FIRST_COLUMN = 1L << COLUMNS | 1;
    private static final long LAST_COLUMN = FIRST_COLUMN << (COLUMNS - 1);

    /** The bits of a sixel that each row fills, crosswise, so that one multiplication adds those of a column. */
    private long rowSixels;

    FlatBand(Source source, SixelWriter out) {
        super(source, out, COLUMNS, 1);
    }

    @Override
    Word load(int y, int height) {
        int row = y / source.scale();
        int upperSixel = (1 << Math.min(height, (row + 1) * source.scale() - y)) - 1;
        int lowerSixel = (1 << height) - 1 - upperSixel;
        rowSixels = (long) upperSixel << COLUMNS | lowerSixel;
        return read(source.image().lowBytes(), source.rowStart(row), source.rowStart(lowerSixel == 0 ? row : row + 1));
    }

    private Word read(byte[] bytes, int upper, int lower) {
        int columns = source.columns();
        int depth = pen.depth;
        long upperBefore = ~Bits.get(bytes, upper);
        long lowerBefore = 0;
        Word word = head;
        int column = 0;
        do {
            long a = Bits.get(bytes, upper + column);
            long b = Bits.get(bytes, upper + column + 8);
            long c = Bits.get(bytes, upper + column + 16);
            long d = Bits.get(bytes, upper + column + 24);
            long e = Bits.get(bytes, lower + column);
            long f = Bits.get(bytes, lower + column + 8);
            long g = Bits.get(bytes, lower + column + 16);
            long h = Bits.get(bytes, lower + column + 24);
            if (((a ^ upperBefore) | (b ^ a) | (c ^ a) | (d ^ a) | (e ^ lowerBefore) | (f ^ e) | (g ^ e) | (h ^ e))
                    != 0) {
                upperBefore = Bits.lastByteEightTimes(d);
                lowerBefore = Bits.lastByteEightTimes(h);
                int bit = 0;
                do {
                    long even = Bits.twoBitsOfEach(bit, a, c, e, g);
                    long odd = Bits.twoBitsOfEach(bit, b, d, f, h);
                    long swapped = Bits.swapped(even, odd);
                    word.setBits(bit, Bits.transpose(even ^ swapped << 1), Bits.transpose(odd ^ swapped));
                    bit += 2;
                } while (bit != depth);
                word.open = columns - column >= COLUMNS ? -1 : columnsBefore(columns - column);
                word.column = column;
                word = word.next;
            }
            column += COLUMNS;
        } while (column < columns);
        return word;
    }

    @Override
    int allowance() {
        return 50;
    }

    @Override
    int leftmost(long pixels) {
        int column = Bits.first(columnsOf(pixels));
        return column + ((int) (~pixels >>> column) & 1) * COLUMNS;
    }

    @Override
    long columnsOf(long pixels) {
        return (pixels | pixels << COLUMNS) >>> COLUMNS;
    }

    @Override
    Word stroke(int index, Word first, int pixel, long firstOwn) {
        int start = pixel & (COLUMNS - 1);
        out.beginStroke(index, first.column + start);
        Word word = first;
        long own = firstOwn;
        // The rows that are on in the column before. All open rows begin switched on.
        long on = word.open & FIRST_COLUMN << start;
        int sixel = (int) sixelAt(on, start, rowSixels);
        while (true) {
            long free = word.open;
            word.open = free ^ own;
            long covered = spreadRight(own | (on & free), free);
            long edges = columnsOf(covered ^ ((covered & ~LAST_COLUMN) << 1 | on));
            on = (covered & LAST_COLUMN) >>> (COLUMNS - 1);
            Word next = word.next;
            long nextOwn = pen.own(next);
            long run = (on << COLUMNS) - on;
            while (nextOwn == 0 && run != 0 && (run & ~next.open) == 0) {
                next = next.next;
                nextOwn = pen.own(next);
            }
            int stop = nextOwn == 0 ? Bits.last(columnsOf(own)) + 1 : COLUMNS;
            edges &= (1L << stop) - 1;
            if (edges != 0) {
                sixel = out.runs(word.column, (int) edges, sixel, covered, rowSixels);
            }
            if (nextOwn == 0) {
                out.runTo(stop == COLUMNS ? word.next.column : word.column + stop, sixel);
                ahead = ~columnsBefore(stop);
                return word;
            }
            word = next;
            own = nextOwn;
        }
    }

    static long sixelAt(long pixels, int column, long rowSixels) {
        return ((pixels >>> column & FIRST_COLUMN) * rowSixels) >>> COLUMNS;
    }

    private static long columnsBefore(int column) {
        return (FIRST_COLUMN << column) - FIRST_COLUMN;
    }

    /** The addition's carry runs from each seed to the end of its stretch of free pixels, but not into the other row. */
    private static long spreadRight(long seeds, long free) {
        long inner = free & ~LAST_COLUMN;
        return seeds | (free & (inner ^ (inner + (seeds & inner))));
    }
}
