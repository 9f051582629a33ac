package sixelboy.terminal.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import sixelboy.codec.IndexedImage;

/**
 * A screen of characters and styles. All drawing is clipped to it.
 *
 * <p>A cell is clear until something is drawn in it, and a picture behind the buffer shows through clear cells.
 * Characters drawn in a style with no background keep the background that their cell has; {@link #fill} sets it.
 */
public final class CellBuffer {
    static final long CLEAR = 0;

    /** The right half of a wide character. */
    static final long CONTINUATION = -1;

    /** A glyph is a character in the low bits and up to two combining marks above it. */
    static final int CODE_POINT_BITS = 21;

    static final int CODE_POINT_MASK = (1 << CODE_POINT_BITS) - 1;

    /** A small picture that lies on top of some cells. */
    public record Inset(Rect area, IndexedImage image) {}

    final long[] glyphs;
    final long[] styles;
    private final Rect area;
    private boolean fadesPicture;
    private final List<Inset> insets = new ArrayList<>();

    public CellBuffer(int columns, int rows) {
        area = new Rect(0, 0, columns, rows);
        glyphs = new long[area.width() * area.height()];
        styles = new long[glyphs.length];
    }

    public Rect area() {
        return area;
    }

    /** Makes every cell clear. */
    public void clear() {
        Arrays.fill(glyphs, CLEAR);
        Arrays.fill(styles, 0);
        fadesPicture = false;
        insets.clear();
    }

    /** Draws one character. */
    public void put(int x, int y, int codePoint, Style style) {
        draw(x, y, codePoint, area.width(), style);
    }

    /** Draws as much of the text as fits in {@code maxWidth} columns, and returns the column after it. */
    public int text(int x, int y, CharSequence text, int maxWidth, Style style) {
        int limit = (int) Math.min(area.width(), (long) x + maxWidth);
        int column = x;
        for (int i = 0; i < text.length(); ) {
            int codePoint = Character.codePointAt(text, i);
            i += Character.charCount(codePoint);
            int width = Text.width(codePoint);
            if (column + width > limit) {
                break;
            } else if (width > 0) {
                draw(column, y, codePoint, limit, style);
                column += width;
            } else if (column > x && !Text.isLeftOut(codePoint)) {
                combine(column - 1, y, codePoint);
            }
        }
        return column;
    }

    /** Covers an area with a character that is one column wide, usually a space. */
    public void fill(Rect where, char character, Style style) {
        Rect clipped = where.intersect(area);
        int glyph = Text.width(character) == 1 ? Text.visible(character) : ' ';
        for (int y = clipped.y(); y < clipped.bottom(); y++) {
            for (int x = clipped.x(); x < clipped.right(); x++) {
                set(x, y, glyph, style.packed());
            }
        }
    }

    /** Draws a line with round corners just inside an area, and returns the area within. */
    public Rect box(Rect where, Style style) {
        if (where.width() < 2 || where.height() < 2) {
            return Rect.EMPTY;
        }
        int right = where.right() - 1;
        int bottom = where.bottom() - 1;
        for (int x = where.x() + 1; x < right; x++) {
            put(x, where.y(), '─', style);
            put(x, bottom, '─', style);
        }
        for (int y = where.y() + 1; y < bottom; y++) {
            put(where.x(), y, '│', style);
            put(right, y, '│', style);
        }
        for (int corner = 0; corner < 4; corner++) {
            int x = corner % 2 == 0 ? where.x() : right;
            put(x, corner < 2 ? where.y() : bottom, "╭╮╰╯".charAt(corner), style);
        }
        return where.inset(1, 1);
    }

    /**
     * Draws a gauge that is empty only at zero and full only at the maximum. No mark fills its cell, so it reads the same
     * in reversed colours and in none.
     */
    public void bar(int x, int y, int width, long value, long maximum, Style filled, Style empty) {
        int marks = width;
        if (value <= 0) {
            marks = 0;
        } else if (value < maximum) {
            marks = Math.max(1, Math.min(width - 1, (int) Math.round((double) value / maximum * width)));
        }
        for (int i = 0; i < width; i++) {
            put(x + i, y, i < marks ? '■' : '·', i < marks ? filled : empty);
        }
    }

    /** Shows an image in the middle of an area, as large as fits. It must not change, or overlap another. */
    public void inset(Rect where, IndexedImage image) {
        insets.add(new Inset(where.intersect(area), image));
    }

    public List<Inset> insets() {
        return Collections.unmodifiableList(insets);
    }

    /** Has the picture behind the buffer shown faintly, so that what lies on it stands out. */
    public void fadePicture() {
        fadesPicture = true;
    }

    public boolean fadesPicture() {
        return fadesPicture;
    }

    /** Makes a cell a block character in two {@link Colour}s. */
    void putBlock(int x, int y, int codePoint, int foreground, int background) {
        set(x, y, codePoint, Style.pack(foreground, background, 0));
    }

    public boolean isClear(int x, int y) {
        return glyphs[index(x, y)] == CLEAR;
    }

    public Style styleAt(int x, int y) {
        long style = styles[index(x, y)];
        return new Style(Style.foregroundOf(style), Style.backgroundOf(style), Style.attributesOf(style));
    }

    /** Makes this buffer equal to another of the same size. */
    public void copyFrom(CellBuffer other) {
        if (other.area.width() != area.width() || other.area.height() != area.height()) {
            throw new IllegalArgumentException("Cannot copy " + other.area + " into " + area);
        }
        System.arraycopy(other.glyphs, 0, glyphs, 0, glyphs.length);
        System.arraycopy(other.styles, 0, styles, 0, styles.length);
        fadesPicture = other.fadesPicture;
        insets.clear();
        insets.addAll(other.insets);
    }

    /** The buffer as plain text, without the spaces that end a row. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < area.height(); y++) {
            var line = new StringBuilder();
            for (int x = 0; x < area.width(); x++) {
                long glyph = isClear(x, y) ? ' ' : glyphs[index(x, y)];
                for (; glyph > 0; glyph >>= CODE_POINT_BITS) {
                    line.appendCodePoint((int) glyph & CODE_POINT_MASK);
                }
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private void draw(int x, int y, int codePoint, int limit, Style style) {
        int width = Text.width(codePoint);
        if (width == 0 || !area.contains(x, y) || x + width > limit) {
            return;
        }
        int background =
                style.background() == Colour.DEFAULT ? Style.backgroundOf(styles[index(x, y)]) : style.background();
        long packed = Style.pack(style.foreground(), background, style.attributes());
        if (width == 2) {
            set(x + 1, y, ' ', packed);
        }
        set(x, y, Text.visible(codePoint), packed);
        if (width == 2) {
            glyphs[index(x + 1, y)] = CONTINUATION;
        }
    }

    private void combine(int x, int y, int mark) {
        if (!area.contains(x, y) || isClear(x, y)) {
            return;
        }
        int cell = index(x, y) - (glyphs[index(x, y)] == CONTINUATION ? 1 : 0);
        for (int shift = CODE_POINT_BITS; shift <= 2 * CODE_POINT_BITS; shift += CODE_POINT_BITS) {
            if (glyphs[cell] >> shift == 0) {
                glyphs[cell] |= (long) mark << shift;
                return;
            }
        }
    }

    /** Half a wide character cannot be shown, so the half that is not overwritten becomes a space. */
    private void set(int x, int y, long glyph, long style) {
        int cell = index(x, y);
        if (glyphs[cell] == CONTINUATION) {
            glyphs[cell - 1] = ' ';
        } else if (x + 1 < area.width() && glyphs[cell + 1] == CONTINUATION) {
            glyphs[cell + 1] = ' ';
        }
        glyphs[cell] = glyph;
        styles[cell] = style;
    }

    private int index(int x, int y) {
        return y * area.width() + x;
    }
}
