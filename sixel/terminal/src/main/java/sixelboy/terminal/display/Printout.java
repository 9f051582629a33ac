package sixelboy.terminal.display;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.Output;

/** A picture as text for the shell's screen, where nothing knows which row the cursor is in. */
final class Printout {
    private static final int LAYER = 2;
    private static final Pattern MOVE = Pattern.compile("\033\\[(\\d+);(\\d+)H");

    private Printout() {}

    static String of(IndexedImage picture, int rows, Fitting fitting) {
        Placement size = fitting.small(picture, rows);
        if (size == null) {
            return "";
        }
        var out = new Output();
        fitting.newSender(size, LAYER).paint(picture, new Box().set(0, 0, size.columns(), size.rows()), null, out);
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

    private static String fromTop(int rows) {
        return "\0338" + "\n".repeat(rows);
    }
}
