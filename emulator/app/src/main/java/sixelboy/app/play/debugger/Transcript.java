package sixelboy.app.play.debugger;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import sixelboy.app.play.screen.Canvas;
import sixelboy.app.play.screen.Wrap;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Text;
import sixelboy.terminal.theme.Role;

/** The commands so far, their answers, and the ROM's messages. */
final class Transcript {
    private static final int KEPT = 5000;

    private record Line(String text, Role role) {}

    /** Latest first. */
    private final Deque<Line> lines = new ArrayDeque<>();

    private int answerLines;
    private boolean answerIsNew;
    private int scrolledRows;
    private int columns;

    void addCommand(String command) {
        answerLines = 0;
        add("> " + command, Role.MUTED);
    }

    void add(String text, Role role) {
        lines.addFirst(new Line(text, role));
        if (lines.size() > KEPT) {
            lines.removeLast();
        }
        answerLines++;
        answerIsNew = true;
        scrolledRows = 0;
    }

    /** From now on the latest answer asks for no room. */
    void endAnswer() {
        answerLines = 0;
    }

    /** The rows that the latest command and its answer take. */
    int rowsOfAnswer(int columns, int most) {
        return rows(Math.min(answerLines, most), columns).size();
    }

    void scroll(int rows) {
        scrolledRows = Math.max(0, scrolledRows + rows);
    }

    /** How wide it was when it was last drawn. */
    int columns() {
        return columns;
    }

    /** An answer that is longer than the pane is first shown from its start. */
    void draw(Rect pane, Canvas canvas) {
        columns = pane.width();
        boolean hasTitle = pane.height() > 2;
        Rect area = Canvas.below(pane, hasTitle ? 1 : 0);
        if (answerIsNew && hasTitle) {
            scrolledRows = Math.max(0, rows(answerLines, columns).size() - area.height());
        }
        answerIsNew = false;
        List<Line> rows = rows(area.height() + scrolledRows, columns);
        scrolledRows = Math.min(scrolledRows, Math.max(0, rows.size() - area.height()));
        if (hasTitle) {
            Panes.titled(pane, scrolledRows > 0 ? "PageDown shows more" : "Commands and messages", canvas);
        }
        int first = Math.max(0, rows.size() - scrolledRows - area.height());
        for (int y = 0; y < area.height() && first + y < rows.size(); y++) {
            canvas.left(area.row(y), rows.get(first + y).text, rows.get(first + y).role);
        }
    }

    /** The latest so many lines, wrapped, in the order in which they are read. */
    private List<Line> rows(int count, int columns) {
        List<Line> rows = new ArrayList<>();
        lines.stream().limit(count).forEach(line -> {
            List<String> parts =
                    Text.width(line.text) <= columns ? List.of(line.text) : Wrap.lines(line.text, columns - 2);
            for (int i = parts.size() - 1; i >= 0; i--) {
                rows.add(new Line((i > 0 ? "  " : "") + parts.get(i), line.role));
            }
        });
        Collections.reverse(rows);
        return rows;
    }
}
