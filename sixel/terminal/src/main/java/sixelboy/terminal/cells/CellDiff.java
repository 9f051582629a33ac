package sixelboy.terminal.cells;

import java.util.Arrays;

/**
 * Brings a terminal's screen up to date with a {@link CellBuffer}, by writing only the cells that changed. Cells that
 * stay clear are never touched, so a picture in them is safe. It starts from an empty screen.
 */
public final class CellDiff {
    private static final long UNKNOWN = -2;

    /** The SGR number of each bit of {@link Style#attributes}. */
    private static final int[] ATTRIBUTE_CODES = {1, 2, 3, 4, 7};

    private static final int FOREGROUND = 30;
    private static final int BACKGROUND = 40;

    private final CellBuffer shown;
    private final Rect area;
    private final int width;
    private final boolean trueColour;

    private long pen;

    /** The cell that the cursor is known to be in, or -1. */
    private int cursor;

    /** @param trueColour whether the terminal takes RGB colours, or needs the nearest of its 256 */
    public CellDiff(int columns, int rows, boolean trueColour) {
        this(new Rect(0, 0, columns, rows), trueColour);
    }

    /** The same for one area of the screen, from whose corner all cells are then counted. */
    public CellDiff(Rect area, boolean trueColour) {
        this.area = area;
        shown = new CellBuffer(area.width(), area.height());
        width = area.width();
        this.trueColour = trueColour;
    }

    /** Writes the changes, and leaves the terminal in the plain style. */
    public void write(CellBuffer next, Output out) {
        write(next, 0, shown.area().height(), out);
    }

    /** Writes the changes in the rows from {@code top} up to {@code bottom}. */
    public void write(CellBuffer next, int top, int bottom, Output out) {
        cursor = -1;
        for (int y = top; y < bottom; y++) {
            int start = y * width;
            int end = start + width;
            if (!Arrays.equals(shown.glyphs, start, end, next.glyphs, start, end)
                    || !Arrays.equals(shown.styles, start, end, next.styles, start, end)) {
                writeRow(next, y, out);
            }
        }
        setPen(0, out);
    }

    /** Whether the next write would touch this cell. */
    public boolean differs(CellBuffer next, int x, int y) {
        int cell = y * width + x;
        return shown.glyphs[cell] != next.glyphs[cell] || shown.styles[cell] != next.styles[cell];
    }

    /** Whether a cell is known to be clear on the screen. */
    public boolean isClear(int x, int y) {
        return shown.isClear(x, y);
    }

    /** Notes that something else has drawn in a cell, so that it is written again whatever it holds. */
    public void forget(int x, int y) {
        shown.glyphs[y * width + x] = UNKNOWN;
    }

    /** Leaves a cell to something else, by taking it for shown as it is in this buffer. */
    public void skip(CellBuffer next, int x, int y) {
        int cell = y * width + x;
        shown.glyphs[cell] = next.glyphs[cell];
        shown.styles[cell] = next.styles[cell];
    }

    private void writeRow(CellBuffer next, int y, Output out) {
        int x = 0;
        while (x < width) {
            int cell = y * width + x;
            boolean wide = x + 1 < width && next.glyphs[cell + 1] == CellBuffer.CONTINUATION;
            int columns = wide ? 2 : 1;
            if (differs(next, x, y) || (wide && differs(next, x + 1, y))) {
                if (cursor != cell) {
                    out.moveTo(area.x() + x, area.y() + y);
                }
                setPen(next.styles[cell], out);
                writeGlyph(next.glyphs[cell], out);
                cursor = x + columns < width ? cell + columns : -1;
                skip(next, x, y);
                skip(next, x + columns - 1, y);
            }
            x += columns;
        }
    }

    private void writeGlyph(long glyph, Output out) {
        for (long rest = glyph == CellBuffer.CLEAR ? ' ' : glyph; rest != 0; rest >>= CellBuffer.CODE_POINT_BITS) {
            out.codePoint((int) rest & CellBuffer.CODE_POINT_MASK);
        }
    }

    /** Attributes go apart from colours, since mlterm reads only ten numbers of a sequence and two colours take ten. */
    private void setPen(long style, Output out) {
        if (style == pen) {
            return;
        }
        if (style == 0 || Style.attributesOf(style) != Style.attributesOf(pen)) {
            writeAttributes(Style.attributesOf(style), out);
            pen = 0;
        }
        boolean newForeground = Style.foregroundOf(style) != Style.foregroundOf(pen);
        boolean newBackground = Style.backgroundOf(style) != Style.backgroundOf(pen);
        if (newForeground || newBackground) {
            out.ascii("\033[");
            if (newForeground) {
                writeColour(Style.foregroundOf(style), FOREGROUND, out);
                out.ascii(newBackground ? ';' : 'm');
            }
            if (newBackground) {
                writeColour(Style.backgroundOf(style), BACKGROUND, out);
                out.ascii('m');
            }
        }
        pen = style;
    }

    /** This also puts both colours back to the terminal's own. */
    private static void writeAttributes(int attributes, Output out) {
        out.ascii("\033[0");
        for (int bit = 0; bit < ATTRIBUTE_CODES.length; bit++) {
            if ((attributes >> bit & 1) != 0) {
                out.ascii(';').number(ATTRIBUTE_CODES[bit]);
            }
        }
        out.ascii('m');
    }

    private void writeColour(int colour, int base, Output out) {
        int low = colour & 0xFF;
        if (colour == Colour.DEFAULT) {
            out.number(base + 9);
        } else if (Colour.isRgb(colour) && trueColour) {
            out.number(base + 8).ascii(";2;").number(colour >> 16 & 0xFF).ascii(';');
            out.number(colour >> 8 & 0xFF).ascii(';').number(low);
        } else if (Colour.isRgb(colour) || low >= 16) {
            out.number(base + 8).ascii(";5;").number(Colour.isRgb(colour) ? Colour.nearestNumber(colour) : low);
        } else {
            out.number(low < 8 ? base + low : base + 60 + low - 8);
        }
    }
}
