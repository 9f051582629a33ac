package sixelboy.terminal.cells;

import org.jspecify.annotations.Nullable;

/** A rectangle of cells, counted from 0 at the top left. A negative size becomes 0. */
public record Rect(int x, int y, int width, int height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    public Rect {
        width = Math.max(0, width);
        height = Math.max(0, height);
    }

    /** The first column to the right of this rectangle. */
    public int right() {
        return x + width;
    }

    /** The first row below this rectangle. */
    public int bottom() {
        return y + height;
    }

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    public boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }

    /** What is left inside a margin on every side. */
    public Rect inset(int columns, int rows) {
        return new Rect(x + columns, y + rows, width - 2 * columns, height - 2 * rows);
    }

    /** A rectangle in the middle of this one, cut down to fit. */
    public Rect centred(int columns, int rows) {
        int fittedWidth = Math.min(columns, width);
        int fittedHeight = Math.min(rows, height);
        return new Rect(x + (width - fittedWidth) / 2, y + (height - fittedHeight) / 2, fittedWidth, fittedHeight);
    }

    /** One row, counted from this rectangle's top; empty where there is no such row. */
    public Rect row(int index) {
        return new Rect(x, y + index, width, index >= 0 && index < height ? 1 : 0);
    }

    // Java makes a record's own two methods on their first call, which takes longer than a frame.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rect that && x == that.x && y == that.y && width == that.width && height == that.height;
    }

    @Override
    public int hashCode() {
        return ((x * 31 + y) * 31 + width) * 31 + height;
    }

    public Rect intersect(Rect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Rect(left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
    }
}
