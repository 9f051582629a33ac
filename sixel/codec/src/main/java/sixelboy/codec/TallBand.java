package sixelboy.codec;

import static java.lang.Long.numberOfLeadingZeros;
import static java.lang.Long.numberOfTrailingZeros;

/**
 * A band that shows three to six of the image's rows. A word holds eight columns, each a byte that is already a sixel.
 *
 * <p>Here short runs cost a byte for each column, so it also pays to choose where strokes begin and end.
 */
final class TallBand extends Band {
    private static final int COLUMNS = Long.BYTES;
    private static final long SIXEL = 0x3F;

    // A stroke bridges a gap of up to this many columns, plus this many times its own length. A longer gap is better
    // left to other colours, which can then follow without going back to the left edge.
    private static final int FREE_GAP = 16;
    private static final int GAP_PER_LENGTH = 4;

    private final int[] rowStarts = new int[HEIGHT];
    private int words;
    private long[] open = new long[0];

    // The current stroke: its colour, its sixels, and a bit for each column where the sixel changes.
    private int index;
    private byte[] sixels = new byte[0];
    private byte[] edges = new byte[0];

    TallBand(Source source, SixelWriter out) {
        super(source, out);
    }

    @Override
    void begin() {
        words = (source.columns() + COLUMNS - 1) / COLUMNS;
        masks.reset(words, source.indexBits());
        if (open.length < words) {
            open = new long[words];
            sixels = new byte[words * COLUMNS];
            edges = new byte[words + Long.BYTES];
        }
    }

    @Override
    void load(int y, int height) {
        for (int row = 0; row < HEIGHT; row++) {
            rowStarts[row] = source.rowStart((y + Math.min(row, height - 1)) / source.scale());
        }
        long inside = Bits.lowest(height) * Bits.ONES;
        for (int word = 0; word < words; word++) {
            readWord(word, word * COLUMNS);
            open[word] = opaque(word, inside);
        }
        open[words - 1] &= Bits.lowest((source.columns() - (words - 1) * COLUMNS) * Byte.SIZE);
    }

    /** The outer loop runs a second time only for indices that have a high byte. */
    private void readWord(int word, int column) {
        for (int digit = 0; digit != masks.digits(); ) {
            byte[] bytes = source.image().bytesWith(2 * digit);
            long a = Bits.get(bytes, rowStarts[0] + column);
            long b = Bits.get(bytes, rowStarts[1] + column);
            long c = Bits.get(bytes, rowStarts[2] + column);
            long d = Bits.get(bytes, rowStarts[3] + column);
            long e = Bits.get(bytes, rowStarts[4] + column);
            long f = Bits.get(bytes, rowStarts[5] + column);
            do {
                int bit = 2 * digit & 7;
                long low = Bits.plane(bit, a, b, c, d, e, f, 0, 0);
                long high = Bits.plane(bit + 1, a, b, c, d, e, f, 0, 0);
                masks.set(word, digit, low, high);
            } while (++digit != masks.digits() && digit != IndexMasks.DIGITS_PER_BYTE);
        }
    }

    /** Also picks the stroke's colour. It passes over one that is open just before, as that is best painted whole. */
    @Override
    int nextStart(int from) {
        long ahead = -1L << (from * Byte.SIZE);
        for (int word = from >> 3; word != words; word++) {
            for (long starts = open[word] & ahead; starts != 0; ) {
                int bit = numberOfTrailingZeros(starts);
                int start = word * COLUMNS + (bit >> 3);
                index = source.image().indexAt(rowStarts[bit & 7] + start);
                long own = own(word);
                if (numberOfTrailingZeros(own) == bit && (word == 0 || own(word - 1) == 0)) {
                    return start;
                }
                starts &= ~own;
            }
            ahead = -1;
        }
        return NONE;
    }

    @Override
    int stroke(int start) {
        int end = paint(start);
        out.beginStroke(index, start, end);
        int sixel = sixels[start];
        long ahead = -2L << (start & 7);
        for (int base = start & -COLUMNS; base < end; base += Long.SIZE) {
            long changes = Bits.get(edges, base >> 3) & ahead & Bits.lowest(end - base);
            for (; changes != 0; changes &= changes - 1) {
                int column = base + numberOfTrailingZeros(changes);
                out.runTo(column, sixel);
                sixel = sixels[column];
            }
            ahead = -1;
        }
        out.endStroke(end, sixel);
        return end;
    }

    /** Works out the stroke's sixels and edges, finishes its own pixels, and returns the column after the last. */
    private int paint(int start) {
        int word = start >> 3;
        int end = start;
        long before = SIXEL << (start * Byte.SIZE);
        do {
            long free = open[word];
            long own = own(word);
            long covered = spreadRight(own | (before & free), free);
            long changes = covered ^ (covered << Byte.SIZE | before);
            open[word] = free ^ own;
            Bits.set(sixels, word * COLUMNS, covered);
            edges[word] = Bits.nonZeroBytes(changes);
            before = covered >>> 56;
            word++;
            if (own != 0) {
                end = word * COLUMNS - (numberOfLeadingZeros(own) >> 3);
            } else if (changes != 0
                    || covered == 0
                    || word * COLUMNS - end > FREE_GAP + GAP_PER_LENGTH * (end - start)) {
                // This gap would cost a run of its own, or is too long.
                break;
            }
        } while (word != words);
        return end;
    }

    private long own(int word) {
        return open[word] & masks.find(word, index);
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
