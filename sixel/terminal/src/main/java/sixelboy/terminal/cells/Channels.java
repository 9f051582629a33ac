package sixelboy.terminal.cells;

/** A colour as a {@code long} with 16 bits for each channel, so that one addition or multiplication does all three. */
final class Channels {
    /** The weight of a whole: colours whose weights add up to this can be summed without overflow. */
    static final int WHOLE = 256;

    private static final long ONES = 0x0001_0001_0001L;

    private Channels() {}

    static long of(int rgb) {
        return (rgb & 0xFF00FF) | (rgb & 0xFF00L) << 24;
    }

    static int toRgb(long colour) {
        return (int) (colour | colour >> 24) & 0xFFFFFF;
    }

    /** The colour that a weighted sum stands for. */
    static long mixed(long sum) {
        return (sum + WHOLE / 2 * ONES) >> 8 & 0xFF * ONES;
    }

    static int red(long colour) {
        return (char) (colour >> 16);
    }

    static int green(long colour) {
        return (int) (colour >> 32);
    }

    static int blue(long colour) {
        return (char) colour;
    }
}
