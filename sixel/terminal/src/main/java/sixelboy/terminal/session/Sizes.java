package sixelboy.terminal.session;

import sixelboy.terminal.input.Reply;

/** Works out the size of a cell and of the largest image. No one source serves every terminal. Not thread-safe. */
final class Sizes {
    /** The cell, the text area in pixels and in cells, and the current and largest Sixel geometry. */
    static final String QUERIES = "\033[16t\033[14t\033[18t\033[?2;1;0S\033[?2;4;0S";

    private static final int NO_LIMIT = 10_000;
    private static final int LARGEST_CELL = 500;
    private static final int WIDEST_BORDERS = 120;
    private static final int MOST_CELLS = 2_000;

    /** The widths or the heights. What comes from a reply is 0 until then. */
    private static final class Axis {
        final int usualCells;
        int reportedCell;
        int textPixels;
        int textCells;
        int sixelPixels;
        int maxImage = NO_LIMIT;
        int cell;
        boolean certain;

        Axis(int usualCells, int smallCell) {
            this.usualCells = usualCells;
            cell = smallCell;
        }

        int cells(int fromSystem) {
            return Math.min(MOST_CELLS, fromSystem > 0 ? fromSystem : textCells > 0 ? textCells : usualCells);
        }

        /**
         * Debian's xterm answers none of the window queries, and the system's pixels include its border. Its Sixel
         * geometry is the bare text area, until that outgrows the largest image.
         */
        void measureCell(int systemCells, int systemPixels, boolean xterm) {
            int replied = xterm && sixelPixels > 0 && sixelPixels < maxImage ? sixelPixels : textPixels;
            // A reply from before the latest resize is far from the system's figure.
            boolean current = systemPixels <= 0 || Math.abs(systemPixels - replied) <= WIDEST_BORDERS;
            if (reportedCell > 0) {
                // xterm.js rounds a cell that is a fraction of pixels. Rounded up, images would outgrow their cells.
                boolean roundedUp = textCells > 0 && textPixels / textCells == reportedCell - 1;
                take(roundedUp ? reportedCell - 1 : reportedCell, !roundedUp);
            } else {
                divide(replied > 0 && current ? replied : systemPixels, cells(systemCells));
            }
        }

        /** A window may end in part of a cell, so when it has few cells, several sizes of cell would explain it. */
        private void divide(int pixels, int cells) {
            int largest = pixels / cells;
            int smallest = pixels / (cells + 1) + 1;
            if (smallest >= largest || pixels % cells == 0) {
                take(largest, true);
            } else if (cell < smallest || cell > largest) {
                take(smallest, false);
            }
        }

        private void take(int size, boolean isCertain) {
            if (size > 0 && size <= LARGEST_CELL) {
                cell = size;
                certain = isCertain;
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
        return new Geometry(
                across.cells(window.columns()),
                down.cells(window.rows()),
                across.cell,
                down.cell,
                across.certain && down.certain);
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
