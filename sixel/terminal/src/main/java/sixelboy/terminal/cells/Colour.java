package sixelboy.terminal.cells;

/** Colours as ints: the terminal's default, one of its 256 numbered colours, or RGB. */
public final class Colour {
    public static final int DEFAULT = 0;

    static final int BITS = 26;
    private static final int NUMBERED = 1 << 24;
    private static final int RGB = 2 << 24;

    private Colour() {}

    public static int numbered(int number) {
        return NUMBERED | (number & 0xFF);
    }

    public static int rgb(int rgb) {
        return RGB | (rgb & 0xFFFFFF);
    }

    static boolean isRgb(int colour) {
        return (colour & RGB) != 0;
    }

    /** Whether dark text reads better than light text on this 0xRRGGBB. */
    public static boolean isLight(int rgb) {
        return 299 * (rgb >> 16 & 0xFF) + 587 * (rgb >> 8 & 0xFF) + 114 * (rgb & 0xFF) > 128_000;
    }

    /** The number of the closest among the 6x6x6 cube and the 24 greys, which are the same in every terminal. */
    static int nearestNumber(int rgb) {
        int red = rgb >> 16 & 0xFF;
        int green = rgb >> 8 & 0xFF;
        int blue = rgb & 0xFF;
        int grey = Math.max(0, Math.min(23, ((red + green + blue) / 3 - 3) / 10));
        int greyLevel = 8 + 10 * grey;
        int greyError = square(red - greyLevel) + square(green - greyLevel) + square(blue - greyLevel);
        int cubeError = cubeError(red) + cubeError(green) + cubeError(blue);
        return greyError < cubeError ? 232 + grey : 16 + 36 * cubeStep(red) + 6 * cubeStep(green) + cubeStep(blue);
    }

    /** The cube's levels are 0, 95, 135, 175, 215 and 255. */
    private static int cubeStep(int level) {
        return level < 48 ? 0 : Math.max(1, (level - 35) / 40);
    }

    private static int cubeError(int level) {
        int step = cubeStep(level);
        return square(level - (step == 0 ? 0 : 55 + 40 * step));
    }

    private static int square(int value) {
        return value * value;
    }
}
