package sixelboy.terminal.session;

/**
 * The screen in cells, and a cell in pixels.
 *
 * @param cellIsKnown whether the terminal told; otherwise the cell is a small guess, so that pictures still fit
 */
public record Geometry(int columns, int rows, int cellWidth, int cellHeight, boolean cellIsKnown) {
    Geometry atMost(int mostColumns, int mostRows) {
        return new Geometry(
                Math.min(columns, mostColumns), Math.min(rows, mostRows), cellWidth, cellHeight, cellIsKnown);
    }

    boolean hasCellOf(Geometry other) {
        return cellWidth == other.cellWidth && cellHeight == other.cellHeight && cellIsKnown == other.cellIsKnown;
    }
}
