package sixelboy.terminal.session;

import sixelboy.terminal.input.Reply;

/** Works out the size of a cell and of the largest image. No one source serves every terminal. Not thread-safe. */
final class Sizes {
    /** The cell, the text area in pixels and in cells, and the current and largest Sixel geometry. */
    static final String QUERIES = "\033[16t\033[14t\033[18t\033[?2;1;0S\033[?2;4;0S";

    private static final int NO_LIMIT = 10_000;
    private static final int LARGEST_CELL = 500;
    private static final int MOST_CELLS = 2_000;

    /** The widths or the heights. Each is 0 until it is known. */
    private static final class Axis {
        final int usualCells;
        final int smallCell;
        int reportedCell;
        int textPixels;
        int textCells;
        int sixelPixels;
        int maxImage = NO_LIMIT;
        int cell;

        Axis(int usualCells, int smallCell) {
            this.usualCells = usualCells;
            this.smallCell = smallCell;
        }

        int cells(int fromSystem) {
            return Math.min(MOST_CELLS, fromSystem > 0 ? fromSystem : textCells > 0 ? textCells : usualCells);
        }

        /**
         * Debian's xterm answers none of the window queries, and the system's pixels include its border. Its Sixel
         * geometry is the bare text area, until that outgrows the largest image.
         */
        void measureCell(int systemCells, int systemPixels, boolean xterm) {
            int cells = cells(systemCells);
            int pixels = xterm && sixelPixels > 0 && sixelPixels < maxImage ? sixelPixels : textPixels;
            int measured = reportedCell > 0 ? reportedCell : (pixels > 0 ? pixels : systemPixels) / cells;
            if (measured > 0 && measured <= LARGEST_CELL) {
                cell = measured;
            }
        }
    }

    private final Axis across = new Axis(80, 6);
    private final Axis down = new Axis(24, 13);
    private boolean nextGeometryIsLargest;

    void accept(Reply reply) {
        if (reply.matches("[6;", "t")) {
            down.reportedCell = reply.number(1);
            across.reportedCell = reply.number(2);
        } else if (reply.matches("[4;", "t")) {
            down.textPixels = reply.number(1);
            across.textPixels = reply.number(2);
        } else if (reply.matches("[8;", "t")) {
            down.textCells = reply.number(1);
            across.textCells = reply.number(2);
        } else if (reply.matches("[?2;", "S")) {
            acceptSixelGeometry(reply.number(1) == 0, reply.number(2), reply.number(3));
        }
    }

    /** To be called when all the replies to one batch of queries are in. */
    void measureCell(Console.Size window, boolean xterm) {
        nextGeometryIsLargest = false;
        across.measureCell(window.columns(), window.pixelWidth(), xterm);
        down.measureCell(window.rows(), window.pixelHeight(), xterm);
    }

    Geometry geometry(Console.Size window) {
        boolean known = across.cell > 0 && down.cell > 0;
        return new Geometry(
                across.cells(window.columns()),
                down.cells(window.rows()),
                known ? across.cell : across.smallCell,
                known ? down.cell : down.smallCell,
                known);
    }

    int maxImageWidth() {
        return across.maxImage;
    }

    int maxImageHeight() {
        return down.maxImage;
    }

    /** The two replies look alike, and only their order tells them apart. */
    private void acceptSixelGeometry(boolean success, int width, int height) {
        if (success && width > 0 && height > 0 && nextGeometryIsLargest) {
            across.maxImage = width;
            down.maxImage = height;
        } else if (success) {
            across.sixelPixels = width;
            down.sixelPixels = height;
        }
        nextGeometryIsLargest = !nextGeometryIsLargest;
    }
}
