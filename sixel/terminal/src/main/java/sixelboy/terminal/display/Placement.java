package sixelboy.terminal.display;

import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.Rect;

/**
 * An image on the screen.
 *
 * @param x the column of its first cell
 * @param y the row of its first cell
 * @param width in the terminal's pixels, with any padding
 * @param height in the terminal's pixels, with any padding
 * @param scale how many times it is enlarged, or 0 if it is reduced
 */
record Placement(int x, int y, int width, int height, int scale, int cellWidth, int cellHeight) {
    int columns() {
        return (width + cellWidth - 1) / cellWidth;
    }

    int rows() {
        return (height + cellHeight - 1) / cellHeight;
    }

    Rect cells() {
        return new Rect(x, y, columns(), rows());
    }

    /** The pixel of the image in the middle of a cell; empty if it has none there. */
    Rect pixelAt(int column, int row, IndexedImage image) {
        int across = (column - x) * cellWidth + cellWidth / 2;
        int down = (row - y) * cellHeight + cellHeight / 2;
        var pixel = scale > 0
                ? new Rect(across / scale, down / scale, 1, 1)
                : new Rect(across * image.width() / width, down * image.height() / height, 1, 1);
        return cells().contains(column, row)
                ? pixel.intersect(new Rect(0, 0, image.width(), image.height()))
                : Rect.EMPTY;
    }

    Placement atScale(int other) {
        return new Placement(x, y, width, height, other, cellWidth, cellHeight);
    }

    Placement at(Rect cells) {
        return new Placement(cells.x(), cells.y(), width, height, scale, cellWidth, cellHeight);
    }
}
