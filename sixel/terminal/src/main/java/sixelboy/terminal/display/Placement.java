package sixelboy.terminal.display;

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

    Placement at(Rect cells) {
        return new Placement(cells.x(), cells.y(), width, height, scale, cellWidth, cellHeight);
    }
}
