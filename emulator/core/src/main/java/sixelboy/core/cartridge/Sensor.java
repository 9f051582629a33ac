package sixelboy.core.cartridge;

/**
 * The camera's M64282FP, by Pan Docs' model: exposure, inversion, edge filters and the filter between rows. That model
 * leaves out gain and offset, which games use only to make up for poor light.
 */
public final class Sensor {
    public static final int WIDTH = 128;
    public static final int HEIGHT = 112;

    private static final int LEAST_CYCLES = 32_446;
    private static final int ROW_FILTER_CYCLES = 512;
    private static final int CYCLES_PER_EXPOSURE_STEP = 16;
    static final int MOST_CYCLES = LEAST_CYCLES + ROW_FILTER_CYCLES + CYCLES_PER_EXPOSURE_STEP * 0xFFFF;

    // The camera's registers from A000, and their bits.
    private static final int ROW_FILTER = 0;
    private static final int EDGE_MODE = 1;
    private static final int NO_ROW_FILTER = 0x80;
    private static final int VERTICAL_EDGES = 0x40;
    private static final int HORIZONTAL_EDGES = 0x20;
    private static final int EXPOSURE = 2;
    private static final int EDGE_RATIO = 4;
    private static final int EDGES_ONLY = 0x80;
    private static final int INVERTED = 0x08;

    private static final int[] EDGE_QUARTERS = {2, 3, 4, 5, 8, 12, 16, 20};

    /** At this exposure, the scene's greys from black to white span an eighth of the sensor's output. */
    private static final int DAYLIGHT_EXPOSURE = 0x300;

    private static final int MIDDLE = 128;

    private byte[] scene = TestCard.draw();

    // Levels above and below the middle.
    private final byte[] exposed = new byte[WIDTH * HEIGHT];
    private final byte[] output = new byte[WIDTH * HEIGHT];

    Sensor() {}

    /** The greys in front of the lens, row by row; none for the test card. */
    void setScene(byte[] greys) {
        scene = greys.length == 0 ? TestCard.draw() : greys.clone();
    }

    /** In M-cycles. */
    static int cyclesOfCapture(byte[] settings) {
        return LEAST_CYCLES
                + ((settings[EDGE_MODE] & NO_ROW_FILTER) == 0 ? ROW_FILTER_CYCLES : 0)
                + CYCLES_PER_EXPOSURE_STEP * exposure(settings);
    }

    private static int exposure(byte[] settings) {
        return (settings[EXPOSURE] & 0xFF) << 8 | (settings[EXPOSURE + 1] & 0xFF);
    }

    /** Takes a picture. The CPU's clock times the exposure, so in double speed half as much light comes in. */
    void expose(byte[] settings, boolean doubleSpeed) {
        int exposure = exposure(settings);
        int daylight = doubleSpeed ? 2 * DAYLIGHT_EXPOSURE : DAYLIGHT_EXPOSURE;
        boolean inverted = (settings[EDGE_RATIO] & INVERTED) != 0;
        for (int at = 0; at < scene.length; at++) {
            int level = clamp(((scene[at] & 0xFF) * exposure / daylight - MIDDLE) / 8);
            exposed[at] = (byte) (inverted ? ~level : level);
        }
        filterEdges(settings);
        if ((settings[EDGE_MODE] & NO_ROW_FILTER) == 0) {
            filterRows(settings[ROW_FILTER] >> 1 & 3);
        }
    }

    private void filterEdges(byte[] settings) {
        int across = (settings[EDGE_MODE] & HORIZONTAL_EDGES) == 0 ? 0 : 1;
        int down = (settings[EDGE_MODE] & VERTICAL_EDGES) == 0 ? 0 : 1;
        int quarters = EDGE_QUARTERS[settings[EDGE_RATIO] >> 4 & 7];
        boolean edgesOnly = (settings[EDGE_RATIO] & EDGES_ONLY) != 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int level = exposed[y * WIDTH + x];
                int edge = 4 * level
                        - nearest(exposed, x - across, y)
                        - nearest(exposed, x + across, y)
                        - nearest(exposed, x, y - down)
                        - nearest(exposed, x, y + down);
                output[y * WIDTH + x] = (byte) clamp((edgesOnly ? 0 : level) + edge * quarters / 4);
            }
        }
    }

    private void filterRows(int kind) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int level = output[y * WIDTH + x];
                int filtered = switch (kind) {
                    case 0 -> -level;
                    case 1 -> level;
                    default -> level - nearest(output, x, y + 1);
                };
                output[y * WIDTH + x] = (byte) clamp(filtered);
            }
        }
    }

    private static int nearest(byte[] levels, int x, int y) {
        return levels[Math.max(0, Math.min(y, HEIGHT - 1)) * WIDTH + Math.max(0, Math.min(x, WIDTH - 1))];
    }

    private static int clamp(int level) {
        return Math.max(-MIDDLE, Math.min(level, MIDDLE - 1));
    }

    /** A pixel of the last picture, from 0 to 255. */
    int level(int x, int y) {
        return output[y * WIDTH + x] + MIDDLE;
    }
}
