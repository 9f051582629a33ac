package sixelboy.core.sgb;

import java.util.Arrays;
import sixelboy.core.base.StateStream;

/** The tiles, map and colours of the border, as the SNES holds them. */
public final class BorderMemory {
    public static final int WIDTH = 256;
    public static final int HEIGHT = 224;
    public static final int COLOURS = 64;

    static final int MAP = 0x2000;
    static final int PALETTES = MAP + 0x800;
    static final int END = PALETTES + 2 * COLOURS;

    /**
     * Tiles wait in the SNES's work RAM. After a map it fades the old border out, which takes this many frames, and
     * only then copies them, so a game can still slip some in. We show the new border at once.
     */
    private static final int FADE_FRAMES = 73;

    private static final int TILE_BYTES = 32;
    private static final int TILE_NUMBER = 0x3FF;
    private static final int FLIP_X = 0x4000;
    private static final int FLIP_Y = 0x8000;

    final byte[] shown = new byte[END];
    final byte[] waitingTiles = new byte[MAP];
    private int fadeLeft;

    BorderMemory() {}

    void powerOn() {
        Arrays.fill(shown, (byte) 0);
        Arrays.fill(waitingTiles, (byte) 0);
        fadeLeft = 0;
    }

    void endFrame() {
        fadeLeft = Math.max(0, fadeLeft - 1);
    }

    void takeTiles(byte[] data, int half) {
        System.arraycopy(data, 0, waitingTiles, half * data.length, data.length);
        if (fadeLeft > 0) {
            showTiles();
        }
    }

    void takeMap(byte[] data) {
        put(data, MAP, END);
        fadeLeft = FADE_FRAMES;
        showTiles();
    }

    void put(byte[] data, int start, int end) {
        System.arraycopy(data, 0, shown, start, Math.min(data.length, end - start));
    }

    void showTiles() {
        System.arraycopy(waitingTiles, 0, shown, 0, MAP);
    }

    /** One pixel of {@link SuperGameBoy#border}: 0 where it is clear, else the index of a {@link #colour}. */
    public static int pixel(byte[] border, int x, int y) {
        int place = MAP + 2 * (y / 8 * (WIDTH / 8) + x / 8);
        int entry = (border[place] & 0xFF) | (border[place + 1] & 0xFF) << 8;
        int row = (entry & TILE_NUMBER) * TILE_BYTES + 2 * ((entry & FLIP_Y) != 0 ? ~y & 7 : y & 7);
        if (row >= MAP) {
            return 0;
        }
        int bit = (entry & FLIP_X) != 0 ? x & 7 : ~x & 7;
        // The four planes are those of two Game Boy tiles.
        int number = twoPlanes(border, row, bit) | twoPlanes(border, row + TILE_BYTES / 2, bit) << 2;
        return number == 0 ? 0 : (entry >> 10 & 3) * 16 + number;
    }

    private static int twoPlanes(byte[] border, int row, int bit) {
        return (border[row] >> bit & 1) | (border[row + 1] >> bit & 1) << 1;
    }

    public static int colour(byte[] border, int index) {
        return ScreenPalettes.colourAt(border, PALETTES + 2 * index);
    }

    void transfer(StateStream state) {
        state.bytes(shown);
        state.bytes(waitingTiles);
        fadeLeft = state.inRange(fadeLeft, 0, FADE_FRAMES);
    }
}
