package sixelboy.terminal.cells;

/**
 * A family of block characters, which cut a cell into dots of its two colours. A pattern has a bit for each dot, in
 * reading order from the lowest, that is set where the dot has the foreground colour.
 */
public enum BlockShape {
    HALVES(1, 2, 0, new int[][] {{0b01, '▀'}, {0b10, '▄'}}),

    /** From Unicode 13. */
    SEXTANTS(2, 3, 0x1FB00, new int[][] {{0x15, '▌'}, {0x2A, '▐'}}),

    /** From Unicode 16. */
    OCTANTS(2, 4, 0x1CD00, new int[][] {
        {0x01, 0x1CEA8}, {0x02, 0x1CEAB}, {0x03, 0x1FB82}, {0x05, '▘'}, {0x0A, '▝'}, {0x0F, '▀'},
        {0x14, 0x1FBE6}, {0x28, 0x1FBE7}, {0x3F, 0x1FB85}, {0x40, 0x1CEA3}, {0x50, '▖'}, {0x55, '▌'},
        {0x5A, '▞'}, {0x5F, '▛'}, {0x80, 0x1CEA0}, {0xA0, '▗'}, {0xA5, '▚'}, {0xAA, '▐'},
        {0xAF, '▜'}, {0xC0, '▂'}, {0xF0, '▄'}, {0xF5, '▙'}, {0xFA, '▟'}, {0xFC, '▆'}
    });

    private final int across;
    private final int down;

    @SuppressWarnings("ImmutableEnumChecker") // Never written after the constructor.
    private final int[] codePoints;

    /**
     * Unicode numbers a family in the order of its patterns, but leaves out those that have a character elsewhere.
     *
     * @param elsewhere those patterns, each with its character
     */
    BlockShape(int across, int down, int firstCodePoint, int[][] elsewhere) {
        this.across = across;
        this.down = down;
        codePoints = new int[1 << (across * down)];
        codePoints[0] = ' ';
        codePoints[codePoints.length - 1] = '█';
        for (int[] pair : elsewhere) {
            codePoints[pair[0]] = pair[1];
        }
        int next = firstCodePoint;
        for (int pattern = 0; pattern < codePoints.length; pattern++) {
            if (codePoints[pattern] == 0) {
                codePoints[pattern] = next++;
            }
        }
    }

    /** The dots in a row of a cell. */
    public int across() {
        return across;
    }

    /** The dots in a column of a cell. */
    public int down() {
        return down;
    }

    public int codePoint(int pattern) {
        return codePoints[pattern];
    }

    /**
     * Which is better as the foreground: a pattern, or the other dots. It is the smaller group, since a font's glyph
     * may leave gaps and the background does not, unless that group's character may be missing.
     */
    int inked(int pattern) {
        int others = pattern ^ (codePoints.length - 1);
        int smaller = 2 * Integer.bitCount(pattern) - (pattern & 1) < across * down ? pattern : others;
        return isStray(codePoints[smaller]) ? smaller ^ (codePoints.length - 1) : smaller;
    }

    /** Six octants are as new as the rest but lie outside their range. foot 1.21 lacks them, and kitty 0.41 four. */
    private static boolean isStray(int codePoint) {
        return (codePoint >= 0x1CEA0 && codePoint <= 0x1CEAB) || codePoint == 0x1FBE6 || codePoint == 0x1FBE7;
    }
}
