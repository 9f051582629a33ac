package sixelboy.codec;

import static java.lang.Long.rotateLeft;
import static java.lang.Long.rotateRight;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Treats a {@code long} as eight bytes, the first at its low end. */
final class Bits {
    /** The lowest bit of each byte. */
    static final long ONES = 0x0101010101010101L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bits() {}

    static long get(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    static void set(byte[] bytes, int at, long eight) {
        LONGS.set(bytes, at, eight);
    }

    /** The lowest {@code count} bits, for any count above 0. */
    static long lowest(int count) {
        return -1L >>> Math.max(0, Long.SIZE - count);
    }

    /** Picks one bit of every byte. The bits from {@code a} become bit 0 of their bytes, those from {@code b} bit 1. */
    static long plane(int bit, long a, long b, long c, long d, long e, long f, long g, long h) {
        long pick = ONES << bit;
        long first = (a & pick) | rotateLeft(b & pick, 1) | rotateLeft(c & pick, 2) | rotateLeft(d & pick, 3);
        long second = (e & pick) | rotateLeft(f & pick, 1) | rotateLeft(g & pick, 2) | rotateLeft(h & pick, 3);
        return rotateRight(first | rotateLeft(second, 4), bit);
    }

    /** Mirrors a square of 8x8 bits: bit i of byte j becomes bit j of byte i. */
    static long transpose(long square) {
        return swap(swap(swap(square, 0x00AA00AA00AA00AAL, 7), 0x0000CCCC0000CCCCL, 14), 0x00000000F0F0F0F0L, 28);
    }

    /** One bit for each byte that is not zero. No byte may be above 0x80. */
    static byte nonZeroBytes(long eight) {
        long flags = (eight + 0x7F * ONES) & (ONES << 7);
        return (byte) ((flags * 0x0002040810204081L) >>> 56);
    }

    /** Exchanges the masked bits with those {@code distance} above them. */
    private static long swap(long bits, long mask, int distance) {
        long differing = (bits ^ bits >>> distance) & mask;
        return bits ^ differing ^ differing << distance;
    }
}
