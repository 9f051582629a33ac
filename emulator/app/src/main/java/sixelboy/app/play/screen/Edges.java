package sixelboy.app.play.screen;

import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Text;
import sixelboy.terminal.theme.Role;

/** Text in the edges of boxes. */
final class Edges {
    private Edges() {}

    static Rect topEdge(Rect box) {
        return box.row(0).inset(2, 0);
    }

    static Rect bottomEdge(Rect box) {
        return box.row(box.height() - 1).inset(2, 0);
    }

    static void divider(Canvas canvas, Rect row, String title) {
        canvas.rule(canvas.right(canvas.left(row, "├", Role.BORDER), "┤", Role.BORDER));
        tag(canvas, topEdge(row), title, Role.TITLE);
    }

    static Rect tag(Canvas canvas, Rect edge, String text, Role role) {
        return canvas.left(edge, spaced(text, edge), role);
    }

    static Rect rightTag(Canvas canvas, Rect edge, String text, Role role) {
        return canvas.right(edge, spaced(text, edge), role);
    }

    private static String spaced(String text, Rect edge) {
        String fitted = Text.shorten(text, edge.width() - 2);
        return fitted.isEmpty() ? "" : " " + fitted + " ";
    }
}
