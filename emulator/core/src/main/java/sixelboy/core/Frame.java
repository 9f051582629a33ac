package sixelboy.core;

import java.util.Arrays;

/**
 * A picture: one palette index per pixel, and one palette per line.
 *
 * <p>A colour is RGB555 with red in the low bits. In a {@linkplain #isMonochrome monochrome} frame it is instead
 * {@code layer * 4 + shade}: layer 0 is the background, 1 and 2 are the two object palettes; shade 0 is the lightest.
 */
public final class Frame {
    public static final int WIDTH = 160;
    public static final int HEIGHT = 144;

    /** Every pixel's index is below this. */
    public static final int PALETTE_SIZE = 64;

    private final byte[] pixels;
    private final short[] colours;
    private final byte[] linePalettes;
    private boolean monochrome;

    /** A blank frame, to {@linkplain #copyFrom copy} others into. */
    public Frame() {
        this(new byte[WIDTH * HEIGHT], new short[HEIGHT * PALETTE_SIZE], new byte[HEIGHT], true);
    }

    Frame(byte[] pixels, short[] colours, byte[] linePalettes, boolean monochrome) {
        this.pixels = pixels;
        this.colours = colours;
        this.linePalettes = linePalettes;
        this.monochrome = monochrome;
    }

    /** The indices, row by row. This is the frame's own array: do not change it. */
    public byte[] pixels() {
        return pixels;
    }

    /** The palettes, one after another. This is the frame's own array: do not change it. */
    public short[] colours() {
        return colours;
    }

    /** Where the palette of line {@code y} starts in {@link #colours}. It never falls as {@code y} rises. */
    public int paletteStart(int y) {
        return (linePalettes[y] & 0xFF) * PALETTE_SIZE;
    }

    /** Whether a DMG made this frame, so that its colours are shades. */
    public boolean isMonochrome() {
        return monochrome;
    }

    /** The colour of one pixel. */
    public int colour(int x, int y) {
        return colours[paletteStart(y) + pixels[y * WIDTH + x]];
    }

    /** One pixel as 0xRRGGBB in the standard colours of test suites: four even greys, or uncorrected RGB. */
    public int rgb(int x, int y) {
        return standardRgb(colour(x, y), monochrome);
    }

    /** A frame's colour as 0xRRGGBB in the standard colours. */
    public static int standardRgb(int colour, boolean monochrome) {
        if (monochrome) {
            return (3 - (colour & 3)) * 0x555555;
        }
        int channels = (colour & 0x1F) << 16 | (colour >> 5 & 0x1F) << 8 | (colour >> 10 & 0x1F);
        return channels << 3 | (channels >> 2 & 0x070707);
    }

    /** Makes this frame equal to another, without allocating. */
    public void copyFrom(Frame other) {
        System.arraycopy(other.pixels, 0, pixels, 0, pixels.length);
        System.arraycopy(other.linePalettes, 0, linePalettes, 0, HEIGHT);
        System.arraycopy(other.colours, 0, colours, 0, other.coloursInUse());
        monochrome = other.monochrome;
    }

    /** Whether both frames hold the same indices and palettes. */
    public boolean sameAs(Frame other) {
        int used = coloursInUse();
        return monochrome == other.monochrome
                && Arrays.equals(linePalettes, other.linePalettes)
                && Arrays.equals(colours, 0, used, other.colours, 0, used)
                && Arrays.equals(pixels, other.pixels);
    }

    private int coloursInUse() {
        return paletteStart(HEIGHT - 1) + PALETTE_SIZE;
    }
}
