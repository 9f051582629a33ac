package sixelboy.terminal.cells;

/**
 * How a cell looks.
 *
 * @param foreground a {@link Colour}
 * @param background a {@link Colour}
 * @param attributes a sum of {@link #BOLD} and the like
 */
public record Style(int foreground, int background, int attributes) {
    public static final int BOLD = 1;
    public static final int DIM = 2;
    public static final int ITALIC = 4;
    public static final int UNDERLINE = 8;
    public static final int REVERSE = 16;

    public static final Style PLAIN = new Style(Colour.DEFAULT, Colour.DEFAULT, 0);

    private static final int COLOUR_MASK = (1 << Colour.BITS) - 1;

    /** Cells hold their style as one long, so that a screen is two arrays and no objects. */
    long packed() {
        return pack(foreground, background, attributes);
    }

    static long pack(int foreground, int background, int attributes) {
        return ((long) attributes << Colour.BITS | background) << Colour.BITS | foreground;
    }

    static int foregroundOf(long packed) {
        return (int) packed & COLOUR_MASK;
    }

    static int backgroundOf(long packed) {
        return (int) (packed >> Colour.BITS) & COLOUR_MASK;
    }

    static int attributesOf(long packed) {
        return (int) (packed >> (2 * Colour.BITS));
    }
}
