package sixelboy.terminal.session;

/**
 * The screen in cells, and a cell in pixels.
 *
 * @param cellIsKnown whether the terminal told; otherwise the cell is a small guess, so that pictures still fit
 */
public record Geometry(int columns, int rows, int cellWidth, int cellHeight, boolean cellIsKnown) {
    boolean hasCellOf(Geometry other) {
        return cellWidth == other.cellWidth && cellHeight == other.cellHeight && cellIsKnown == other.cellIsKnown;
    }
}
