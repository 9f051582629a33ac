package sixelboy.core;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Optional;
import sixelboy.core.base.Chipset;
import sixelboy.core.sgb.SuperGameBoy;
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

    /** What a frame's colours are. */
    public enum Kind {
        /** A DMG's. */
        SHADES,
        /** For a CGB's own screen, which dulls them. */
        CGB,
        /** For a television, inside a {@link #border}. */
        SGB
    }

    private static final byte[] NO_BORDER = {};

    private final FrameBuffer buffer;
    private final LongBuffer eights;

    /** A Super Game Boy's own, which changes as it runs. */
    private final byte[] borderMemory;

    private Kind kind;
    List<Integer> coloursByTitle = List.of();
    private Optional<SgbBorder> border = Optional.empty();

    /** A blank frame, to {@linkplain #copyFrom copy} others into. */
    public Frame() {
        this(new FrameBuffer(), Kind.SHADES, NO_BORDER);
    }

    Frame(FrameBuffer buffer, Chipset chipset) {
        this(buffer, chipset.isCgb() ? Kind.CGB : Kind.SHADES, NO_BORDER);
    }

    Frame(FrameBuffer buffer, SuperGameBoy sgb) {
        this(buffer, Kind.SGB, sgb.border());
    }

    private Frame(FrameBuffer buffer, Kind kind, byte[] borderMemory) {
        this.buffer = buffer;
        this.kind = kind;
        this.borderMemory = borderMemory;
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

    public Kind kind() {
        return kind;
    }

    /** Whether a DMG made this frame, so that its colours are shades. */
    public boolean isMonochrome() {
        return kind == Kind.SHADES;
    }

    /** What a Super Game Boy shows around this frame and over it; the same object for as long as that stays. */
    public Optional<SgbBorder> border() {
        if (borderMemory.length > 0 && (border.isEmpty() || !border.get().isDrawnFrom(borderMemory))) {
            border = Optional.of(new SgbBorder(borderMemory));
        }
        return border;
    }

    /** The colour behind the {@link #border}, if there is one. */
    public int backdrop() {
        return colourAt(SuperGameBoy.BACKDROP);
    }

    /** The colour of one pixel. */
    public int colour(int x, int y) {
        return colourAt(paletteStart(y) + buffer.pixels[y * WIDTH + x]);
    }

    /** One pixel as 0xRRGGBB in the standard colours of test suites: four even greys, or uncorrected RGB. */
    public int rgb(int x, int y) {
        return standardRgb(colour(x, y), isMonochrome());
    }

    /** A frame's colour as 0xRRGGBB in the standard colours. */
    public static int standardRgb(int colour, boolean monochrome) {
        if (monochrome) {
            return (3 - (colour & 3)) * 0x555555;
        }
        int channels = (colour & 0x1F) << 16 | (colour >> 5 & 0x1F) << 8 | (colour >> 10 & 0x1F);
        return channels << 3 | (channels >> 2 & 0x070707);
    }

    /** For a frame of shades: its game's {@link CartridgeInfo#coloursByTitle}. Empty if it is of no game. */
    public List<Integer> coloursByTitle() {
        return coloursByTitle;
    }

    /** Makes this frame equal to another, without allocating. */
    public void copyFrom(Frame other) {
        buffer.copyFrom(other.buffer);
        kind = other.kind;
        coloursByTitle = other.coloursByTitle;
        border = other.border();
    }

    /** Whether both frames hold the same indices, palettes and border. */
    public boolean sameAs(Frame other) {
        return kind == other.kind && buffer.sameAs(other.buffer) && border().equals(other.border());
    }
}
