package sixelboy.codec;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Lists all strokes before it paints one, and follows each by the one that begins soonest after it. On a photograph that
 * is as small as a {@link ThriftyBand}, in half the time. It takes indices of one byte, at scale 1.
 *
 * <p>It works on <i>stretches</i> of equal columns. The loops over them avoid branches, which could not be foreseen.
 */
final class PhotoBand extends Band {
    /** A stroke goes on if its colour comes again within this many stretches. */
    private static final int REACH = 4;

    private static final long NEVER_SEEN = -1L << 62;

    // For each stretch, a byte for each row: its index, and 0x80 while it is open.
    private long[] indices = new long[0];
    private long[] open = new long[0];

    // For each stretch, and the place after the last: its first column, and the first stroke that begins there.
    private int[] columnOf = new int[0];
    private int[] firstStroke = new int[0];

    /** For each stretch, the next of the strokes that begin there. Those that have one are {@link #waiting}. */
    private int[] nextStroke = new int[0];

    private final BitSet waiting = new BitSet();

    // For each stroke, its index and its last stretch.
    private int[] indexOf = new int[0];
    private int[] lastOf = new int[0];

    /** For each index, the stretch in which it was last seen, above its stroke. */
    private final long[] seen = new long[256];

    /** The runs of one stroke: the column after each, above its sixel. */
    private int[] runs = new int[0];

    private int stretches;

    PhotoBand(Source source, SixelWriter out) {
        super(source, out);
    }

    @Override
    void paint(int y, int height) {
        makeRoom();
        load(y, y + height - 1);
        Arrays.fill(open, 0, stretches, (Bits.ONES << 7) & ((1L << (height * Byte.SIZE)) - 1));
        int transparent = source.image().transparentIndex();
        for (int at = 0; transparent >>> Byte.SIZE == 0 && at < stretches; at++) {
            open[at] &= ~own(at, transparent);
        }
        listStrokes(transparent);
        for (int start = waiting.nextSetBit(0); start >= 0; start = waiting.nextSetBit(0)) {
            paintLine(start);
        }
    }

    private void makeRoom() {
        int places = source.columns() + 1;
        if (open.length < places) {
            indices = new long[places];
            open = new long[places];
            columnOf = new int[places];
            firstStroke = new int[places];
            nextStroke = new int[places];
            indexOf = new int[HEIGHT * places];
            lastOf = new int[HEIGHT * places];
            runs = new int[places];
        }
    }

    /** Rows below the last repeat it. */
    private void load(int y, int lastRow) {
        byte[] bytes = source.image().lowBytes();
        int a = source.rowStart(y);
        int b = source.rowStart(Math.min(y + 1, lastRow));
        int c = source.rowStart(Math.min(y + 2, lastRow));
        int d = source.rowStart(Math.min(y + 3, lastRow));
        int e = source.rowStart(Math.min(y + 4, lastRow));
        int f = source.rowStart(lastRow);
        int columns = source.columns();
        long before = -1;
        int count = 0;
        for (int x = 0; x < columns; x++) {
            long column = (bytes[a + x] & 0xFFL)
                    | (bytes[b + x] & 0xFFL) << 8
                    | (bytes[c + x] & 0xFFL) << 16
                    | (bytes[d + x] & 0xFFL) << 24
                    | (bytes[e + x] & 0xFFL) << 32
                    | (bytes[f + x] & 0xFFL) << 40;
            indices[count] = column;
            columnOf[count] = x;
            count += oneIfAny(column ^ before);
            before = column;
        }
        columnOf[count] = columns;
        stretches = count;
    }

    private void listStrokes(int transparent) {
        Arrays.fill(seen, NEVER_SEEN);
        int count = 0;
        for (int at = 0; at < stretches; at++) {
            firstStroke[at] = count;
            long column = indices[at];
            for (int shift = 0; shift < HEIGHT * Byte.SIZE; shift += Byte.SIZE) {
                int index = (int) (column >> shift) & 0xFF;
                if (index != transparent) {
                    long before = seen[index];
                    // All ones if a stroke begins here. Otherwise what is written for it is written over later.
                    int begins = ((int) (before >> Integer.SIZE) + REACH - at) >> 31;
                    int stroke = (int) before + ((count - (int) before) & begins);
                    indexOf[count] = index;
                    count -= begins;
                    lastOf[stroke] = at;
                    seen[index] = (long) at << Integer.SIZE | stroke;
                }
            }
            if (count > firstStroke[at]) {
                waiting.set(at);
            }
        }
        firstStroke[stretches] = count;
        System.arraycopy(firstStroke, 0, nextStroke, 0, stretches);
    }

    private void paintLine(int first) {
        for (int start = first; start >= 0; ) {
            int stroke = nextStroke[start]++;
            if (stroke + 1 == firstStroke[start + 1]) {
                waiting.clear(start);
            }
            paintStroke(indexOf[stroke], start, lastOf[stroke]);
            start = waiting.nextSetBit(lastOf[stroke] + 1);
        }
    }

    private void paintStroke(int index, int start, int last) {
        long covered = open[start];
        int count = 0;
        for (int at = start; at <= last; at++) {
            long own = own(at, index);
            long next = own | (covered & open[at]);
            open[at] ^= own;
            count += oneIfAny(next ^ covered);
            covered = next;
            runs[count] = columnOf[at + 1] << HEIGHT | Bits.nonZeroBytes(covered);
        }
        out.beginStroke(index, columnOf[start]);
        for (int run = 0; run <= count; run++) {
            out.runTo(runs[run] >> HEIGHT, runs[run] & 0x3F);
        }
    }

    private long own(int at, int index) {
        return open[at] & Bits.zeroBytes(indices[at] ^ index * Bits.ONES);
    }

    private static int oneIfAny(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }
}
