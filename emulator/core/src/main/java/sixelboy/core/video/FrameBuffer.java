package sixelboy.core.video;

import java.util.Arrays;
import sixelboy.core.base.StateStream;

/** A frame's indices and palettes. Lines in a row that have the same colours share a palette. */
public final class FrameBuffer {
    public static final int WIDTH = 160;
    public static final int HEIGHT = 144;
    public static final int PALETTE_SIZE = 64;

    public final byte[] pixels = new byte[WIDTH * HEIGHT];
    public final short[] colours = new short[HEIGHT * PALETTE_SIZE];
    public final byte[] linePalettes = new byte[HEIGHT];
    private int palettes = 1;

    /** Gives some lines these colours. Lines are given theirs in order. */
    void setPalette(int line, int lines, short[] palette, boolean mayDiffer) {
        if (line == 0) {
            palettes = 0;
        }
        if (line == 0 || (mayDiffer && palettes < HEIGHT && !isLastPalette(palette))) {
            System.arraycopy(palette, 0, colours, palettes++ * PALETTE_SIZE, PALETTE_SIZE);
        }
        for (int y = line; y < line + lines; y++) {
            linePalettes[y] = (byte) (palettes - 1);
        }
    }

    private boolean isLastPalette(short[] palette) {
        return Arrays.equals(palette, 0, PALETTE_SIZE, colours, (palettes - 1) * PALETTE_SIZE, palettes * PALETTE_SIZE);
    }

    void fill(int colour) {
        Arrays.fill(pixels, (byte) 0);
        Arrays.fill(linePalettes, (byte) 0);
        Arrays.fill(colours, 0, PALETTE_SIZE, (short) colour);
        palettes = 1;
    }

    public boolean sameAs(FrameBuffer other) {
        int used = ((linePalettes[HEIGHT - 1] & 0xFF) + 1) * PALETTE_SIZE;
        return Arrays.equals(linePalettes, other.linePalettes)
                && Arrays.equals(colours, 0, used, other.colours, 0, used)
                && Arrays.equals(pixels, other.pixels);
    }

    public void copyFrom(FrameBuffer other) {
        palettes = other.palettes;
        System.arraycopy(other.pixels, 0, pixels, 0, pixels.length);
        System.arraycopy(other.linePalettes, 0, linePalettes, 0, HEIGHT);
        System.arraycopy(other.colours, 0, colours, 0, palettes * PALETTE_SIZE);
    }

    void transfer(StateStream state) {
        state.bytes(pixels);
        state.bytes(linePalettes);
        palettes = state.inRange(palettes, 1, HEIGHT);
        int used = palettes * PALETTE_SIZE;
        for (int i = 0; i < used; i++) {
            colours[i] = (short) (state.u16(colours[i]) & 0x7FFF);
        }
        state.pad(Short.BYTES * (colours.length - used));
        if (state.isLoading()) {
            requireValidIndices(state);
        }
    }

    private void requireValidIndices(StateStream state) {
        long allPixels = 0;
        for (int at = 0; at < pixels.length; at += Long.BYTES) {
            allPixels |= Pixels.load(pixels, at);
        }
        state.require((allPixels & ~Pixels.INDICES) == 0);
        for (byte palette : linePalettes) {
            state.require((palette & 0xFF) < HEIGHT);
        }
    }
}
