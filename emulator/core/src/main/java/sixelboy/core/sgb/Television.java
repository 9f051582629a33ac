package sixelboy.core.sgb;

import static sixelboy.core.video.FrameBuffer.HEIGHT;
import static sixelboy.core.video.FrameBuffer.PALETTE_SIZE;
import static sixelboy.core.video.FrameBuffer.WIDTH;

import java.util.Arrays;
import sixelboy.core.base.StateStream;
import sixelboy.core.video.FrameBuffer;

/**
 * The game's part of the television's picture. A pixel is {@code 4 * palette + shade}, so the picture also keeps the
 * shades, which can be coloured anew while no others come.
 */
final class Television {
    private static final long EACH = 0x0101_0101_0101_0101L;
    private static final long SHADES = 3 * EACH;
    private static final long UNKNOWN = -1;

    final FrameBuffer picture = new FrameBuffer();

    private final Attributes attributes;
    private final byte[] cellsShown = new byte[Attributes.COLUMNS * Attributes.ROWS];

    // What each line was taken from: its version, and the two planes of its palette.
    private final long[] versions = new long[HEIGHT];
    private final long[] lowPlanes = new long[HEIGHT];
    private final long[] highPlanes = new long[HEIGHT];

    Television(Attributes attributes) {
        this.attributes = attributes;
        forget();
    }

    void clear() {
        Arrays.fill(picture.pixels, (byte) 0);
        forget();
    }

    private void forget() {
        Arrays.fill(versions, UNKNOWN);
        Arrays.fill(cellsShown, (byte) UNKNOWN);
        for (int y = 0; y < HEIGHT; y++) {
            picture.renew(y);
        }
    }

    /** Takes the shades of a DMG's frame. */
    void take(FrameBuffer frame) {
        int palette = -1;
        // Bit n of each is a bit of the shade of index n.
        long low = 0;
        long high = 0;
        for (int y = 0; y < HEIGHT; y++) {
            if (palette != (frame.linePalettes[y] & 0xFF)) {
                palette = frame.linePalettes[y] & 0xFF;
                low = plane(frame, palette, 0);
                high = plane(frame, palette, 1);
            }
            if (versions[y] != frame.lineVersions[y] || lowPlanes[y] != low || highPlanes[y] != high) {
                versions[y] = frame.lineVersions[y];
                lowPlanes[y] = low;
                highPlanes[y] = high;
                takeLine(frame, y, low, high);
            }
        }
    }

    private static long plane(FrameBuffer frame, int palette, int bit) {
        long plane = 0;
        for (int index = 0; index < PALETTE_SIZE; index++) {
            plane |= (long) (frame.colours[palette * PALETTE_SIZE + index] >> bit & 1) << index;
        }
        return plane;
    }

    /** Eight pixels of the background, which have the first four indices, are looked up at once. */
    private void takeLine(FrameBuffer frame, int y, long low, long high) {
        long for0 = shade(0, low, high);
        long for1 = shade(1, low, high);
        long for2 = shade(2, low, high);
        long for3 = shade(3, low, high);
        for (int column = 0; column < Attributes.COLUMNS; column++) {
            long eight = frame.eightAt(y * WIDTH + 8 * column);
            long shades = 0;
            if ((eight & ~SHADES) == 0) {
                long odd = eight & EACH;
                long upper = eight >>> 1 & EACH;
                shades = (EACH ^ (odd | upper)) * for0
                        + (odd & ~upper) * for1
                        + (upper & ~odd) * for2
                        + (odd & upper) * for3;
            } else {
                for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                    shades |= shade((int) (eight >>> shift) & 0xFF, low, high) << shift;
                }
            }
            store(column, y, shades);
        }
        picture.renew(y);
    }

    private static long shade(int index, long low, long high) {
        return (low >>> index & 1) | (high >>> index & 1) << 1;
    }

    private void store(int column, int y, long shades) {
        picture.setEight(y * WIDTH + 8 * column, shades | 4 * EACH * attributes.paletteAt(column, y >> 3));
    }

    /** Gives the shades the present attributes and colours. A mask hides them behind a single colour. */
    void colour(ScreenPalettes palettes, Mask mask) {
        if (!Arrays.equals(cellsShown, attributes.cells)) {
            System.arraycopy(attributes.cells, 0, cellsShown, 0, cellsShown.length);
            for (int y = 0; y < HEIGHT; y++) {
                for (int column = 0; column < Attributes.COLUMNS; column++) {
                    store(column, y, picture.eightAt(y * WIDTH + 8 * column) & SHADES);
                }
                picture.renew(y);
            }
        }
        for (int index = 0; index < ScreenPalettes.COLOURS; index++) {
            picture.colours[index] =
                    (short) (mask == Mask.BLACK ? 0 : palettes.colour(mask == Mask.BACKDROP ? 0 : index));
        }
        picture.colours[SuperGameBoy.BACKDROP] = (short) palettes.colour(0);
    }

    void transfer(StateStream state) {
        state.bytes(picture.pixels);
        for (int index = 0; index <= SuperGameBoy.BACKDROP; index++) {
            picture.colours[index] = (short) (state.u16(picture.colours[index]) & 0x7FFF);
        }
        if (state.isLoading()) {
            for (int at = 0; at < picture.pixels.length; at += Long.BYTES) {
                state.require((picture.eightAt(at) & ~(0x0F * EACH)) == 0);
            }
            forget();
        }
    }
}
