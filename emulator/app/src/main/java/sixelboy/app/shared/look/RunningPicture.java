package sixelboy.app.shared.look;

import static sixelboy.core.Frame.HEIGHT;
import static sixelboy.core.Frame.WIDTH;

import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/**
 * The picture of a run of frames, of which only the rows that change are painted again. Its palette holds each colour
 * once. Until the game changes a palette, it also keeps the colours of earlier frames, so a colour keeps its index.
 *
 * <p>An <i>entry</i> is a place in the frame's palettes, and an <i>index</i> one in the picture's.
 */
final class RunningPicture {
    private static final int EIGHTS_IN_ROW = WIDTH / Long.BYTES;
    private static final long EACH = 0x0101_0101_0101_0101L;

    /** In a byte, in place of an index that is not yet known or needs this bit itself. */
    private static final int UNFIT = 0x80;

    /** A tile or object has four colours, in entries that differ only in the bits other than these. */
    private static final long QUARTETS = ~(3 * EACH);

    private final Colouring colouring;
    private final IndexedImage picture = Painter.newImage();

    // Pixels, eight to a long: this frame's entries, the last one's, and the picture's indices.
    private long[] pixels = new long[HEIGHT * EIGHTS_IN_ROW];
    private long[] lastPixels = new long[pixels.length];
    private final long[] painted = new long[pixels.length];
    private final int[] rowBits = new int[HEIGHT];

    private final int[] paletteStarts = new int[HEIGHT];
    private boolean monochrome;
    private int entryCount;

    // By entry: the frame's colour, its index or -1, and that index as a byte.
    private final short[] colours = new short[HEIGHT * Frame.PALETTE_SIZE];
    private final int[] indices = new int[colours.length];
    private final byte[] indexBytes = new byte[colours.length];

    RunningPicture(Colouring colouring) {
        this.colouring = colouring;
    }

    IndexedImage update(Frame frame) {
        long[] spare = lastPixels;
        lastPixels = pixels;
        pixels = spare;
        frame.readPixels(pixels);
        boolean afresh = !hasLastColours(frame);
        if (afresh) {
            takeColours(frame);
        }
        int unstored = 0;
        for (int y = 0; y < HEIGHT; y++) {
            int palette = frame.paletteStart(y);
            boolean changed =
                    afresh || palette != paletteStarts[y] || hasChanged(pixels, lastPixels, y * EIGHTS_IN_ROW);
            paletteStarts[y] = palette;
            if (!changed || !paintRow(y, palette)) {
                store(unstored, y);
                unstored = y + 1;
            }
        }
        store(unstored, HEIGHT);
        return picture;
    }

    private void store(int firstRow, int endRow) {
        if (firstRow < endRow) {
            picture.setRows(firstRow, endRow, painted, rowBits);
        }
    }

    private static int entryCountOf(Frame frame) {
        return frame.paletteStart(HEIGHT - 1) + Frame.PALETTE_SIZE;
    }

    private boolean hasLastColours(Frame frame) {
        if (entryCount != entryCountOf(frame) || monochrome != frame.isMonochrome()) {
            return false;
        }
        int differences = 0;
        for (int entry = 0; entry < entryCount; entry++) {
            differences |= colours[entry] ^ frame.colourAt(entry);
        }
        return differences == 0;
    }

    private void takeColours(Frame frame) {
        entryCount = entryCountOf(frame);
        monochrome = frame.isMonochrome();
        for (int entry = 0; entry < entryCount; entry++) {
            colours[entry] = (short) frame.colourAt(entry);
            indices[entry] = -1;
            indexBytes[entry] = (byte) UNFIT;
        }
        picture.clearPalette();
    }

    private static boolean hasChanged(long[] now, long[] before, int start) {
        for (int at = start; at < start + EIGHTS_IN_ROW; at += 4) {
            if (((now[at] ^ before[at])
                            | (now[at + 1] ^ before[at + 1])
                            | (now[at + 2] ^ before[at + 2])
                            | (now[at + 3] ^ before[at + 3]))
                    != 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the row waits in {@link #painted}. If its indices do not fit there, it is in the picture. */
    private boolean paintRow(int y, int palette) {
        if (translateRow(y, palette)) {
            return true;
        }
        if (addColours(y, palette)) {
            return translateRow(y, palette);
        }
        for (int x = 0; x < WIDTH; x++) {
            picture.set(x, y, indices[palette + entry(x, y)]);
        }
        return false;
    }

    /**
     * Returns whether every index fits. Nearly always, eight pixels are all of one quartet, and of the same one as the
     * eight before. A pixel's two low bits then pick its index by arithmetic, in all eight at once.
     */
    private boolean translateRow(int y, int palette) {
        long[] from = pixels;
        long[] to = painted;
        byte[] table = indexBytes;
        long quartet = -1;
        long base = 0;
        long forLow = 0;
        long forHigh = 0;
        long forBoth = 0;
        long all = 0;
        for (int at = y * EIGHTS_IN_ROW, end = at + EIGHTS_IN_ROW; at < end; at++) {
            long eight = from[at];
            if ((eight & QUARTETS) != quartet) {
                int first = palette + ((int) eight & 0xFC);
                long index = table[first] & 0xFF;
                quartet = (eight & 0xFC) * EACH;
                base = index * EACH;
                forLow = (table[first + 1] & 0xFF) - index;
                forHigh = (table[first + 2] & 0xFF) - index;
                forBoth = (table[first + 3] & 0xFF) - index - forLow - forHigh;
                if ((eight & QUARTETS) != quartet) {
                    to[at] = translateEach(eight, table, palette);
                    all |= to[at];
                    continue;
                }
            }
            long low = eight & EACH;
            long high = eight >>> 1 & EACH;
            long result = base + low * forLow + high * forHigh + (low & high) * forBoth;
            to[at] = result;
            all |= result;
        }
        all |= all >>> 32;
        all |= all >>> 16;
        rowBits[y] = (int) (all | all >>> 8) & 0xFF;
        return rowBits[y] < UNFIT;
    }

    private static long translateEach(long eight, byte[] table, int palette) {
        long result = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            result |= (table[palette + ((int) (eight >>> shift) & 0xFF)] & 0xFFL) << shift;
        }
        return result;
    }

    /** Gives the picture the colours that a row uses. Returns whether all their indices fit. */
    private boolean addColours(int y, int palette) {
        long used = 0;
        for (int x = 0; x < WIDTH; x++) {
            used |= 1L << entry(x, y);
        }
        int all = 0;
        for (; used != 0; used &= used - 1) {
            int entry = palette + Long.numberOfTrailingZeros(used);
            if (indices[entry] < 0) {
                indices[entry] = picture.indexOf(colouring.rgb(monochrome, colours[entry]));
                indexBytes[entry] = (byte) Math.min(indices[entry], UNFIT);
            }
            all |= indices[entry];
        }
        return all < UNFIT;
    }

    private int entry(int x, int y) {
        return (int) (pixels[y * EIGHTS_IN_ROW + (x >> 3)] >>> (Byte.SIZE * (x & 7))) & 0xFF;
    }
}
