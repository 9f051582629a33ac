package sixelboy.core.video;

import java.util.Arrays;
import sixelboy.core.base.StateStream;

/** A frame's indices and palettes. Lines in a row that have the same colours share a palette. */
public final class FrameBuffer {
    public static final int WIDTH = 160;
    public static final int HEIGHT = 144;
    public static final int PALETTE_SIZE = 64;

    /** Each buffer counts its versions in a range of its own. */
    private static final int VERSION_BITS = 40;

    private static final byte[] BLANK = new byte[WIDTH * HEIGHT];

    private static long buffersMade;

    public final byte[] pixels = new byte[WIDTH * HEIGHT];
    public final short[] colours = new short[HEIGHT * PALETTE_SIZE];
    public final byte[] linePalettes = new byte[HEIGHT];

    /** Two lines with the same version, in whichever buffers, have the same indices. Version 0 is a blank line. */
    public final long[] lineVersions = new long[HEIGHT];

    private int palettes = 1;
    private long lastVersion = takeVersionRange();

    private static synchronized long takeVersionRange() {
        buffersMade++;
        return buffersMade << VERSION_BITS;
    }

    /** Call when a line's indices may change. */
    public void renew(int line) {
        lineVersions[line] = ++lastVersion;
    }

    /** Eight pixels, the leftmost in the low byte. */
    public long eightAt(int at) {
        return Pixels.load(pixels, at);
    }

    public void setEight(int at, long eight) {
        Pixels.store(pixels, at, eight);
    }

    private void renewAll() {
        for (int line = 0; line < HEIGHT; line++) {
            renew(line);
        }
    }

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
        System.arraycopy(BLANK, 0, pixels, 0, pixels.length);
        Arrays.fill(lineVersions, 0);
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
        int first = 0;
        int end = HEIGHT;
        while (first < end && lineVersions[first] == other.lineVersions[first]) {
            first++;
        }
        while (first < end && lineVersions[end - 1] == other.lineVersions[end - 1]) {
            end--;
        }
        System.arraycopy(other.pixels, first * WIDTH, pixels, first * WIDTH, (end - first) * WIDTH);
        System.arraycopy(other.lineVersions, first, lineVersions, first, end - first);
        System.arraycopy(other.linePalettes, 0, linePalettes, 0, HEIGHT);
        System.arraycopy(other.colours, 0, colours, 0, palettes * PALETTE_SIZE);
    }

    void transfer(StateStream state, boolean cgb) {
        if (state.isLoading()) {
            renewAll();
        }
        state.bytes(pixels);
        state.bytes(linePalettes);
        palettes = state.inRange(palettes, 1, HEIGHT);
        int used = palettes * PALETTE_SIZE;
        for (int i = 0; i < used; i++) {
            colours[i] = (short) (state.u16(colours[i]) & 0x7FFF);
        }
        for (int i = 0; i < used && !cgb; i++) {
            state.require(colours[i] < 4 * Palettes.LAYERS);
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
