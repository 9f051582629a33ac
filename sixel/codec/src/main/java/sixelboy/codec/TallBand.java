package sixelboy.codec;

/** A band that shows three to six of the image's rows. A word holds eight columns, each a byte that is already a sixel. */
final class TallBand extends QuickBand {
    private static final int COLUMNS = Long.BYTES;
    private static final long SIXEL = 0x3F;

    TallBand(Source source, SixelWriter out) {
        super(source, out, COLUMNS, Byte.SIZE);
    }

    @Override
    Word load(int y, int height) {
        byte[] bytes = source.image().lowBytes();
        int columns = source.columns();
        int depth = pen.depth;
        long inside = ((1L << height) - 1) * Bits.ONES;
        int rowA = rowStart(y, 0, height);
        int rowB = rowStart(y, 1, height);
        int rowC = rowStart(y, 2, height);
        int rowD = rowStart(y, 3, height);
        int rowE = rowStart(y, 4, height);
        int rowF = rowStart(y, 5, height);
        long beforeA = ~Bits.get(bytes, rowA);
        long beforeB = 0;
        long beforeC = 0;
        long beforeD = 0;
        long beforeE = 0;
        long beforeF = 0;
        Word word = head;
        int column = 0;
        do {
            long a = Bits.get(bytes, rowA + column);
            long b = Bits.get(bytes, rowB + column);
            long c = Bits.get(bytes, rowC + column);
            long d = Bits.get(bytes, rowD + column);
            long e = Bits.get(bytes, rowE + column);
            long f = Bits.get(bytes, rowF + column);
            if (((a ^ beforeA) | (b ^ beforeB) | (c ^ beforeC) | (d ^ beforeD) | (e ^ beforeE) | (f ^ beforeF)) != 0) {
                beforeA = Bits.lastByteEightTimes(a);
                beforeB = Bits.lastByteEightTimes(b);
                beforeC = Bits.lastByteEightTimes(c);
                beforeD = Bits.lastByteEightTimes(d);
                beforeE = Bits.lastByteEightTimes(e);
                beforeF = Bits.lastByteEightTimes(f);
                int bit = 0;
                do {
                    long even = Bits.twoBitsOfEach(bit, a, c, e, 0);
                    long odd = Bits.twoBitsOfEach(bit, b, d, f, 0);
                    long swapped = Bits.swapped(even, odd);
                    word.setBits(bit, even ^ swapped << 1, odd ^ swapped);
                    bit += 2;
                } while (bit != depth);
                word.open = columns - column >= COLUMNS ? inside : inside & columnsBefore(columns - column);
                word.column = column;
                word = word.next;
            }
            column += COLUMNS;
        } while (column < columns);
        return word;
    }

    private int rowStart(int y, int row, int height) {
        return source.rowStart((y + Math.min(row, height - 1)) / source.scale());
    }

    @Override
    int allowance() {
        return 80;
    }

    @Override
    int leftmost(long pixels) {
        return Bits.first(pixels);
    }

    @Override
    long columnsOf(long pixels) {
        return Bits.nonZeroBytes(pixels);
    }

    @Override
    Word stroke(int index, Word first, int pixel, long firstOwn) {
        int start = pixel & -Byte.SIZE;
        out.beginStroke(index, first.column + (pixel >> 3));
        Word word = first;
        long own = firstOwn;
        // The rows that are on in the column before. All open rows begin switched on.
        long on = word.open & SIXEL << start;
        int sixel = (int) (on >>> start);
        while (true) {
            long free = word.open;
            word.open = free ^ own;
            long covered = spreadRight(own | (on & free), free);
            int edges = Bits.nonZeroBytes(covered ^ (covered << Byte.SIZE | on));
            on = covered >>> 56;
            Word next = word.next;
            long nextOwn = pen.own(next);
            while (nextOwn == 0 && on != 0 && (on * Bits.ONES & ~next.open) == 0) {
                next = next.next;
                nextOwn = pen.own(next);
            }
            int stop = nextOwn == 0 ? Bits.last(Bits.nonZeroBytes(own)) + 1 : COLUMNS;
            edges &= (1 << stop) - 1;
            if (edges != 0) {
                sixel = out.sixels(word.column, edges, sixel, covered);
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

    /** For a column from 1 to 8. */
    private static long columnsBefore(int column) {
        return -1L >>> (Long.SIZE - column * Byte.SIZE);
    }

    /** Extends each seed along its row for as long as the pixels are free: by one column, then two, then four. */
    private static long spreadRight(long seeds, long free) {
        long twoFree = free & free << 8;
        long fourFree = twoFree & twoFree << 16;
        long covered = seeds | (free & seeds << 8);
        covered |= twoFree & covered << 16;
        return covered | (fourFree & covered << 32);
    }
}
