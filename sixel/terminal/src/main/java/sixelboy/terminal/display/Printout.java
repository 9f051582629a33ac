package sixelboy.terminal.display;

import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.cells.Style;

/** A picture as text for the shell's screen, where nothing knows which row the cursor is in. */
final class Printout {
    // In kitty's protocol a picture would replace an earlier one of its layer, also one that another program printed.
    private static final int FIRST_LAYER = 10_000;
    private static final int END_LAYER = 200_000;

    private static final Pattern MOVE = Pattern.compile("\033\\[(\\d+);(\\d+)H");

    private Printout() {}

    static String of(IndexedImage picture, int rows, Fitting fitting) {
        Placement size = fitting.small(picture, rows);
        return size == null ? "" : of(picture, size, fitting);
    }

    static String of(IndexedImage picture, Placement size, Fitting fitting) {
        var out = new Output();
        CellBuffer holes = fitting.graphics().isBlocks() ? clearCells(picture, size) : null;
        fitting.newSender(size, ThreadLocalRandom.current().nextInt(FIRST_LAYER, END_LAYER))
                .paint(picture, new Box().set(0, 0, size.columns(), size.rows()), holes, out);
        // Any scrolling happens here, before the cursor is saved.
        var text = new StringBuilder("\r\n".repeat(size.rows()) + "\033[" + size.rows() + "A\0337");
        Matcher move = MOVE.matcher(out.toString());
        for (int last = 0; move.find(); ) {
            int row = Integer.parseInt(move.group(1)) - 1;
            // An image leaves the cursor wherever the terminal likes. Blocks do not, and restoring would reset their
            // pen.
            String down = fitting.graphics().isBlocks() ? "\n".repeat(row - last) : fromTop(row);
            move.appendReplacement(text, down + "\033[" + move.group(2) + "G");
            last = row;
        }
        return move.appendTail(text).append(fromTop(size.rows())).toString();
    }

    /** A cover over the cells behind which every pixel is transparent. */
    private static CellBuffer clearCells(IndexedImage picture, Placement size) {
        var cover = new CellBuffer(size.columns(), size.rows());
        for (int row = 0; row < size.rows(); row++) {
            for (int column = 0; column < size.columns(); column++) {
                if (isTransparent(picture, size, column * size.cellWidth(), row * size.cellHeight())) {
                    cover.put(column, row, ' ', Style.PLAIN);
                }
            }
        }
        return cover;
    }

    private static boolean isTransparent(IndexedImage picture, Placement size, int left, int top) {
        int right = Math.min(size.width(), left + size.cellWidth());
        int bottom = Math.min(size.height(), top + size.cellHeight());
        for (int y = top * picture.height() / size.height(); y * size.height() < bottom * picture.height(); y++) {
            for (int x = left * picture.width() / size.width(); x * size.width() < right * picture.width(); x++) {
                if (picture.index(x, y) != picture.transparentIndex()) {
                    return false;
                }
            }
        }
        return true;
    }

    private static String fromTop(int rows) {
        return "\0338" + "\n".repeat(rows);
    }
}
