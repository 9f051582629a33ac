package sixelboy.core.video;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Eight pixels in a {@code long}, the leftmost in the low byte. A pixel's low six bits are its index in the line's
 * palette, of which the lowest two are its colour number.
 */
final class Pixels {
    static final long EACH = 0x0101_0101_0101_0101L;
    static final long INDICES = 0x3F * EACH;
    static final int COLOUR = 0x03;

    /** On a background pixel: it covers objects. On an object's: it lies behind the background. */
    static final int PRIORITY = 0x80;

    static final int FIRST_OBJECT_INDEX = 32;

    static final int BANK_ATTRIBUTE = 0x08;
    static final int FLIP_Y_ATTRIBUTE = 0x40;
    private static final int FLIP_X_ATTRIBUTE = 0x20;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long[] SPREAD = new long[256];

    static {
        for (int bits = 0; bits < SPREAD.length; bits++) {
            for (int x = 0; x < 8; x++) {
                SPREAD[bits] |= (long) (bits >> (7 - x) & 1) << (8 * x);
            }
        }
    }

    private Pixels() {}

    static long ofBackground(int low, int high, int attributes) {
        return of(low, high, attributes, (attributes & 7) * 4);
    }

    static long ofObject(int low, int high, int attributes, boolean cgbMode) {
        int palette = cgbMode ? attributes & 7 : attributes >> 4 & 1;
        return of(low, high, attributes, FIRST_OBJECT_INDEX + palette * 4);
    }

    private static long of(int low, int high, int attributes, int firstIndex) {
        long colours = SPREAD[low & 0xFF] | SPREAD[high & 0xFF] << 1;
        long ordered = (attributes & FLIP_X_ATTRIBUTE) != 0 ? Long.reverseBytes(colours) : colours;
        return ordered | (firstIndex | (attributes & PRIORITY)) * EACH;
    }

    /** All ones in each pixel whose colour number is not 0. */
    static long opaque(long pixels) {
        return ((pixels | pixels >>> 1) & EACH) * 0xFF;
    }

    /** Lays objects over the background, but for where priority or transparency shows the background. */
    static long mix(long background, long objects, boolean backgroundMayCover) {
        long covering = backgroundMayCover ? (((background | objects) >>> 7) & EACH) * 0xFF & opaque(background) : 0;
        return select(opaque(objects) & ~covering, objects, background) & INDICES;
    }

    /** Drops from 1 to 8 pixels on the left. */
    static long drop(long pixels, int count) {
        return (pixels >>> 8) >>> (8 * (count - 1));
    }

    /** All ones in the first 1 to 8 pixels. */
    static long first(int count) {
        return -1L >>> (Long.SIZE - 8 * count);
    }

    /** Draws the masked pixels into a line of a picture, from a column that may be up to 7 beyond either edge. */
    static void draw(byte[] picture, int lineStart, int left, long pixels, long mask) {
        int inside = inside(left);
        int at = lineStart + inside;
        store(picture, at, select(move(mask, left - inside), move(pixels, left - inside), load(picture, at)));
    }

    /** The nearest column from which eight pixels lie within a line. */
    static int inside(int left) {
        return left < 0 ? 0 : Math.min(left, FrameBuffer.WIDTH - 8);
    }

    /** Moves pixels up to 7 places right, or left if negative. */
    static long move(long pixels, int places) {
        return places < 0 ? pixels >>> (-8 * places) : pixels << (8 * places);
    }

    static long select(long mask, long whereSet, long whereClear) {
        return (whereSet & mask) | (whereClear & ~mask);
    }

    static long load(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    static void store(byte[] bytes, int at, long pixels) {
        LONGS.set(bytes, at, pixels);
    }
}
