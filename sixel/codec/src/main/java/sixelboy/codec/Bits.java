package sixelboy.codec;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Treats a {@code long} as eight bytes, the first at its low end. */
final class Bits {
    /** The lowest bit of each byte. */
    static final long ONES = 0x0101010101010101L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** That compiler counts zeros with a chain of branches, but has an instruction for making a {@code double}. */
    private static final boolean QUICK_COMPILER_ONLY =
            System.getProperty("java.vm.info", "").contains("emulated-client");

    private Bits() {}

    static long get(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    static void set(byte[] bytes, int at, long eight) {
        LONGS.set(bytes, at, eight);
    }

    /** The number of the lowest bit that is set. */
    static int first(long bits) {
        return QUICK_COMPILER_ONLY ? exponent(bits & -bits) : Long.numberOfTrailingZeros(bits);
    }

    /** The number of the highest bit that is set, which must be below 53. */
    static int last(long bits) {
        return QUICK_COMPILER_ONLY ? exponent(bits) : Long.SIZE - 1 - Long.numberOfLeadingZeros(bits);
    }

    /** The same as {@link #last}, by way of a {@code double}. It also takes any single bit. */
    static int exponent(long bits) {
        return ((int) (Double.doubleToRawLongBits((double) bits) >>> 52) + 1) & 63;
    }

    static long lastByteEightTimes(long eight) {
        return (eight >>> 56) * ONES;
    }

    /** Picks an even bit of every byte, and the one above. Those from {@code a} go lowest, those from {@code d} highest. */
    static long twoBitsOfEach(int bit, long a, long b, long c, long d) {
        long pick = 3 * ONES;
        return (a >>> bit & pick) | (b >>> bit & pick) << 2 | (c >>> bit & pick) << 4 | (d >>> bit & pick) << 6;
    }

    /** What to XOR into {@code odd}, and one place up into {@code even}, to leave all lower bits in the latter. */
    static long swapped(long even, long odd) {
        return (even >>> 1 ^ odd) & 0x55 * ONES;
    }

    /** Mirrors a square of 8x8 bits: bit i of byte j becomes bit j of byte i. */
    static long transpose(long square) {
        return swap(swap(swap(square, 0x00AA00AA00AA00AAL, 7), 0x0000CCCC0000CCCCL, 14), 0x00000000F0F0F0F0L, 28);
    }

    /** Exchanges the masked bits with those {@code distance} above them. */
    private static long swap(long bits, long mask, int distance) {
        long differing = (bits ^ bits >>> distance) & mask;
        return bits ^ differing ^ differing << distance;
    }

    /** The top bit of a byte tells whether that byte was zero. The other bits mean nothing. */
    static long zeroBytes(long eight) {
        return ~(eight | ((eight & 0x7F * ONES) + 0x7F * ONES));
    }

    /** One bit for each byte that is not zero. No byte may be above 0x80. */
    static int nonZeroBytes(long eight) {
        return (int) ((((eight + 0x7F * ONES) & (ONES << 7)) * 0x0002040810204081L) >>> 56);
    }
}
