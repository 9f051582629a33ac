package sixelboy.core;

import java.util.Arrays;
import java.util.Objects;
import sixelboy.core.sgb.BorderMemory;

/** What a game has a Super Game Boy show around its screen, and over it. Immutable. */
public final class SgbBorder {
    /** The columns of the television's picture. */
    public static final int WIDTH = BorderMemory.WIDTH;
    /** The rows of the television's picture. */
    public static final int HEIGHT = BorderMemory.HEIGHT;

    /** The column at which the game's screen begins. */
    public static final int SCREEN_X = (WIDTH - Frame.WIDTH) / 2;

    /** The row at which the game's screen begins. */
    public static final int SCREEN_Y = (HEIGHT - Frame.HEIGHT) / 2;

    /** Every pixel's index is below this. */
    public static final int PALETTE_SIZE = BorderMemory.COLOURS;

    /** The index through which the screen shows, and around it the {@linkplain Frame#backdrop backdrop}. */
    public static final int CLEAR = 0;

    private final byte[] memory;
    private final byte[] pixels = new byte[WIDTH * HEIGHT];
    private final boolean blank;

    SgbBorder(byte[] memory) {
        this.memory = memory.clone();
        int all = CLEAR;
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = (byte) BorderMemory.pixel(memory, at % WIDTH, at / WIDTH);
            all |= pixels[at];
        }
        blank = all == CLEAR;
    }

    boolean isDrawnFrom(byte[] other) {
        return Arrays.equals(memory, other);
    }

    /** {@return whether all of it is clear, as it is until the game sends one} */
    public boolean isBlank() {
        return blank;
    }

    /** {@return a copy of the indices, row by row} */
    public byte[] pixels() {
        return pixels.clone();
    }

    /**
     * {@return the colour of an index: RGB555, as in a {@link Frame}}
     *
     * @param index from 0 to below {@link #PALETTE_SIZE}
     */
    public int colour(int index) {
        return BorderMemory.colour(memory, Objects.checkIndex(index, PALETTE_SIZE));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SgbBorder border && isDrawnFrom(border.memory);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(memory);
    }
}
