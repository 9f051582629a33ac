package sixelboy.app.shared.look;

/**
 * Approximates a CGB's screen, for which games chose their colours: its middle tones are brighter than a monitor's,
 * and each channel's light carries some of the other two. White, black and greys stay neutral.
 */
final class ColourCorrection {
    private static final double SCREEN_GAMMA = 1.9;
    private static final double MONITOR_GAMMA = 2.2;
    private static final int OPAQUE = 0xFF000000;

    /** Filled as colours are met, since a game uses few; 0 is one not yet met. */
    private final int[] known = new int[1 << 15];

    int rgb(int rgb555) {
        if (known[rgb555] == 0) {
            double red = light(rgb555);
            double green = light(rgb555 >> 5);
            double blue = light(rgb555 >> 10);
            known[rgb555] = OPAQUE
                    | level(0.88 * red + 0.11 * green + 0.01 * blue) << 16
                    | level(0.03 * red + 0.81 * green + 0.16 * blue) << 8
                    | level(0.04 * red + 0.08 * green + 0.88 * blue);
        }
        return known[rgb555] & ~OPAQUE;
    }

    private static double light(int channel) {
        return StrictMath.pow((channel & 31) / 31.0, SCREEN_GAMMA);
    }

    private static int level(double light) {
        return (int) Math.round(255 * StrictMath.pow(light, 1 / MONITOR_GAMMA));
    }
}
