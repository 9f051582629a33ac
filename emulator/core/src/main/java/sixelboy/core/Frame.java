package sixelboy.core;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Objects;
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
    /** The screen's columns. */
    public static final int WIDTH = FrameBuffer.WIDTH;
    /** The screen's rows. */
    public static final int HEIGHT = FrameBuffer.HEIGHT;

    /** The number of pixels, and so the length of an array for {@link #readRgb} or {@link #readGrey}. */
    public static final int PIXELS = WIDTH * HEIGHT;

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

    /** Whether the buffer is a console's, and so part of its state. */
    private final boolean live;

    /** One line's palette, as {@link #readRgb} or {@link #readGrey} gives its colours. */
    private final int[] converted = new int[PALETTE_SIZE];

    private Kind kind;
    List<Integer> coloursByTitle = List.of();
    private Optional<SgbBorder> border = Optional.empty();

    /** A blank frame, to {@linkplain #copyFrom copy} others into. */
    public Frame() {
        this(new FrameBuffer(), Kind.SHADES, NO_BORDER, false);
    }

    Frame(FrameBuffer buffer, Chipset chipset) {
        this(buffer, chipset.isCgb() ? Kind.CGB : Kind.SHADES, NO_BORDER, true);
    }

    Frame(FrameBuffer buffer, SuperGameBoy sgb) {
        this(buffer, Kind.SGB, sgb.border(), true);
    }

    private Frame(FrameBuffer buffer, Kind kind, byte[] borderMemory, boolean live) {
        this.live = live;
        this.buffer = buffer;
        this.kind = kind;
        this.borderMemory = borderMemory;
        eights = ByteBuffer.wrap(buffer.pixels).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    }

    /**
     * Copies the screen, row by row, as {@link #rgb} gives each pixel, without allocating.
     *
     * @param into an array of at least {@link #PIXELS}
     * @throws IllegalArgumentException if it is shorter
     */
    public void readRgb(int[] into) {
        requireRoom(into.length);
        for (int y = 0; y < HEIGHT; y++) {
            readRgbRow(paletteOf(y, false), buffer.pixels, y * WIDTH, into);
        }
    }

    /**
     * Copies the screen, row by row, from 0 for black to 255 for white, without allocating. A Game Boy's four shades
     * are 255, 170, 85 and 0; a colour becomes its luma by BT.601.
     *
     * @param into an array of at least {@link #PIXELS}; read its bytes with {@code & 0xFF}
     * @throws IllegalArgumentException if it is shorter
     */
    public void readGrey(byte[] into) {
        requireRoom(into.length);
        for (int y = 0; y < HEIGHT; y++) {
            readGreyRow(paletteOf(y, true), buffer.pixels, y * WIDTH, into);
        }
    }

    private static void readRgbRow(int[] palette, byte[] pixels, int start, int[] into) {
        for (int at = start; at < start + WIDTH; at++) {
            into[at] = palette[pixels[at]];
        }
    }

    private static void readGreyRow(int[] palette, byte[] pixels, int start, byte[] into) {
        for (int at = start; at < start + WIDTH; at++) {
            into[at] = (byte) palette[pixels[at]];
        }
    }

    private static void requireRoom(int length) {
        if (length < PIXELS) {
            throw new IllegalArgumentException("a screen has " + PIXELS + " pixels, and the array holds " + length);
        }
    }

    /** Call for each line in turn. */
    private int[] paletteOf(int y, boolean grey) {
        int start = paletteStart(y);
        if (y == 0 || start != paletteStart(y - 1)) {
            for (int index = 0; index < PALETTE_SIZE; index++) {
                int rgb = standardRgb(colourAt(start + index), isMonochrome());
                converted[index] = grey ? luma(rgb) : rgb;
            }
        }
        return converted;
    }

    private static int luma(int rgb) {
        return (299 * (rgb >> 16) + 587 * (rgb >> 8 & 0xFF) + 114 * (rgb & 0xFF) + 500) / 1000;
    }

    /** {@return a copy of the indices, row by row} */
    public byte[] pixels() {
        return buffer.pixels.clone();
    }

    /**
     * Copies some rows' indices to their place in an array, eight to a {@code long} with the leftmost in its low byte.
     *
     * @param firstRow the first row to copy
     * @param endRow the row after the last
     * @param into an array with room for the whole screen
     */
    public void readRows(int firstRow, int endRow, long[] into) {
        int start = firstRow * WIDTH / Long.BYTES;
        eights.get(start, into, start, (endRow - firstRow) * WIDTH / Long.BYTES);
    }

    /**
     * {@return a number that changes whenever a row's indices do} Rows with the same one are equal, also in different
     * frames.
     *
     * @param y from 0 to 143
     */
    public long rowVersion(int y) {
        return buffer.lineVersions[y];
    }

    /** {@return a copy of the palettes, one after another} */
    public short[] colours() {
        return buffer.colours.clone();
    }

    /**
     * {@return one of the {@link #colours}}
     *
     * @param place a {@link #paletteStart} plus a pixel's index
     */
    public int colourAt(int place) {
        return buffer.colours[place];
    }

    /**
     * {@return where a line's palette starts in {@link #colours}}
     *
     * @param y from 0 to 143
     */
    public int paletteStart(int y) {
        return (buffer.linePalettes[y] & 0xFF) * PALETTE_SIZE;
    }

    /** {@return what this frame's colours are} */
    public Kind kind() {
        return kind;
    }

    /** {@return whether a DMG made this frame, so that its colours are shades} */
    public boolean isMonochrome() {
        return kind == Kind.SHADES;
    }

    /**
     * {@return what a Super Game Boy shows around this frame and over it} It is the same object for as long as that
     * stays.
     */
    public Optional<SgbBorder> border() {
        if (borderMemory.length > 0 && (border.isEmpty() || !border.get().isDrawnFrom(borderMemory))) {
            border = Optional.of(new SgbBorder(borderMemory));
        }
        return border;
    }

    /** {@return the colour behind the {@link #border}, if there is one} */
    public int backdrop() {
        return colourAt(SuperGameBoy.BACKDROP);
    }

    /**
     * {@return the colour of one pixel, as the console has it}
     *
     * @param x from 0 to 159
     * @param y from 0 to 143
     * @throws IndexOutOfBoundsException if the pixel is off the screen
     */
    public int colour(int x, int y) {
        return colourAt(paletteStart(y) + buffer.pixels[y * WIDTH + Objects.checkIndex(x, WIDTH)]);
    }

    /**
     * {@return one pixel as 0xRRGGBB in the standard colours of test suites: four even greys, or uncorrected RGB}
     *
     * @param x from 0 to 159
     * @param y from 0 to 143
     * @throws IndexOutOfBoundsException if the pixel is off the screen
     */
    public int rgb(int x, int y) {
        return standardRgb(colour(x, y), isMonochrome());
    }

    /**
     * {@return a frame's colour as 0xRRGGBB in the standard colours}
     *
     * @param colour as {@link #colour} gives it
     * @param monochrome whether its frame {@link #isMonochrome}
     */
    public static int standardRgb(int colour, boolean monochrome) {
        if (monochrome) {
            return (3 - (colour & 3)) * 0x555555;
        }
        int channels = (colour & 0x1F) << 16 | (colour >> 5 & 0x1F) << 8 | (colour >> 10 & 0x1F);
        return channels << 3 | (channels >> 2 & 0x070707);
    }

    /**
     * {@return for a frame of shades, its game's {@link CartridgeInfo#coloursByTitle}} It is empty if the frame is of
     * no game.
     */
    public List<Integer> coloursByTitle() {
        return coloursByTitle;
    }

    /** {@return a new frame that equals this one, and stays so while the console runs on} */
    public Frame copy() {
        var copy = new Frame();
        copy.copyFrom(this);
        return copy;
    }

    /**
     * Makes this frame equal to another, without allocating.
     *
     * @param other any frame
     * @throws IllegalStateException if this frame is a console's own, and not a copy
     */
    public void copyFrom(Frame other) {
        if (live) {
            throw new IllegalStateException("This frame is a console's own. Copy into a new Frame().");
        }
        buffer.copyFrom(other.buffer);
        kind = other.kind;
        coloursByTitle = other.coloursByTitle;
        border = other.border();
    }

    /**
     * {@return whether both frames hold the same indices, palettes and border}
     *
     * @param other any frame
     */
    public boolean sameAs(Frame other) {
        return kind == other.kind && buffer.sameAs(other.buffer) && border().equals(other.border());
    }
}
