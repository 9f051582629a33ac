package sixelboy.core;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import sixelboy.core.video.FrameBuffer;

/**
 * A picture: one palette index per pixel, and one palette per line.
 *
 * <p>A colour is RGB555 with red in the low bits. In a {@linkplain #isMonochrome monochrome} frame it is instead
 * {@code layer * 4 + shade}: layer 0 is the background, 1 and 2 are the two object palettes; shade 0 is the lightest.
 */
public final class Frame {
    public static final int WIDTH = FrameBuffer.WIDTH;
    public static final int HEIGHT = FrameBuffer.HEIGHT;

    /** Every pixel's index is below this. */
    public static final int PALETTE_SIZE = FrameBuffer.PALETTE_SIZE;

    private final FrameBuffer buffer;
    private final LongBuffer eights;
    private boolean monochrome;

    /** A blank frame, to {@linkplain #copyFrom copy} others into. */
    public Frame() {
        this(new FrameBuffer(), true);
    }

    Frame(FrameBuffer buffer, boolean monochrome) {
        this.buffer = buffer;
        this.monochrome = monochrome;
        eights = ByteBuffer.wrap(buffer.pixels).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    }

    /** A copy of the indices, row by row. */
    public byte[] pixels() {
        return buffer.pixels.clone();
    }

    /** Copies some rows' indices to their place in an array, eight to a {@code long} with the leftmost in its low byte. */
    public void readRows(int firstRow, int endRow, long[] into) {
        int start = firstRow * WIDTH / Long.BYTES;
        eights.get(start, into, start, (endRow - firstRow) * WIDTH / Long.BYTES);
    }

    /** A number that changes whenever a row's indices do. Rows with the same one are equal, also in different frames. */
    public long rowVersion(int y) {
        return buffer.lineVersions[y];
    }

    /** A copy of the palettes, one after another. */
    public short[] colours() {
        return buffer.colours.clone();
    }

    /** One of the {@link #colours}. */
    public int colourAt(int place) {
        return buffer.colours[place];
    }

    /** Where the palette of line {@code y} starts in {@link #colours}. */
    public int paletteStart(int y) {
        return (buffer.linePalettes[y] & 0xFF) * PALETTE_SIZE;
    }

    /** Whether a DMG made this frame, so that its colours are shades. */
    public boolean isMonochrome() {
        return monochrome;
    }

    /** The colour of one pixel. */
    public int colour(int x, int y) {
        return colourAt(paletteStart(y) + buffer.pixels[y * WIDTH + x]);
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
        buffer.copyFrom(other.buffer);
        monochrome = other.monochrome;
    }

    /** Whether both frames hold the same indices and palettes. */
    public boolean sameAs(Frame other) {
        return monochrome == other.monochrome && buffer.sameAs(other.buffer);
    }
}
