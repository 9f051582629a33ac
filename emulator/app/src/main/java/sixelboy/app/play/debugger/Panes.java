package sixelboy.app.play.debugger;

import sixelboy.app.play.screen.Canvas;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.VideoView;
import sixelboy.core.Frame;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.theme.Role;

/**
 * Shares the window among the panes, which are the compartments of a box for each column. The game, the registers and the calls are at the left, and the code and the
 * transcript beside them. Video and memory have a third column in a wide window, and share the second in any other.
 */
final class Panes {
    /** The hints. */
    private static final int FOOT_ROWS = 1;

    private static final int NARROWEST_LEFT = 27;
    private static final int COLUMNS_FOR_THREE = 150;
    private static final int FEWEST_CALL_ROWS = 3;
    private static final int FEWEST_CODE_ROWS = 6;

    final CodePane code;
    final StatePanes state;
    final VideoPane video;
    final Transcript transcript = new Transcript();

    private final DebugRun run;
    private final Display display;
    private Rect body = Rect.EMPTY;
    private Rect picture = Rect.EMPTY;
    private Rect memory = Rect.EMPTY;
    private Rect prompt = Rect.EMPTY;

    Panes(DebugRun run, Display display, Painter painter) {
        this.run = run;
        this.display = display;
        code = new CodePane(run);
        state = new StatePanes(run);
        video = new VideoPane(display, painter);
    }

    /** Draws a pane's title in its first row, as a line across its column, and returns the rest. */
    static Rect titled(Rect pane, String title, Canvas canvas) {
        Rect across = pane.row(0).inset(-1, 0);
        if (pane.y() == 0) {
            canvas.tag(Canvas.topEdge(across), title, Role.TITLE);
        } else {
            canvas.divider(across, title);
        }
        return Canvas.below(pane, 1);
    }

    /** Draws a column's box, and returns the room for its panes, which begins with the top edge. */
    private static Rect column(Rect box, Canvas canvas) {
        canvas.box(box, "");
        return Canvas.above(box.inset(1, 0), 1);
    }

    /** Where the prompt goes, once the panes are drawn. */
    Rect promptRow() {
        return prompt;
    }

    /** Starts the screen afresh, for a window of this size. */
    void arrange(Rect screen) {
        boolean wasWide = isWide();
        body = Canvas.above(screen, FOOT_ROWS);
        int columns = Math.max(NARROWEST_LEFT, body.width() * (isWide() ? 3 : 4) / 10);
        int rows = body.height() - 2 - StatePanes.REGISTER_ROWS - FEWEST_CALL_ROWS;
        display.setPictureSize(Frame.WIDTH, Frame.HEIGHT);
        picture = display.arrange(new Rect(1, 1, columns, rows)).picture();
        if (isWide() != wasWide) {
            video.show(isWide() ? VideoView.TILES : null);
        }
    }

    private boolean isWide() {
        return body.width() >= COLUMNS_FOR_THREE;
    }

    /** The wheel moves through memory over that pane, and through the transcript elsewhere. */
    void scroll(int x, int y, int rows) {
        if (memory.contains(x, y)) {
            state.scrollMemory(rows);
        } else {
            transcript.scroll(-rows);
        }
    }

    void draw(Canvas canvas) {
        int left = Math.max(NARROWEST_LEFT, picture.width());
        Rect first = column(Canvas.first(body, left + 2), canvas);
        Rect underPicture =
                Canvas.below(titled(first, run.game().emulation().rom().title(), canvas), picture.height());
        state.drawRegisters(top(underPicture, StatePanes.REGISTER_ROWS), canvas);
        state.drawCalls(Canvas.below(underPicture, StatePanes.REGISTER_ROWS), canvas);

        Rect right = Canvas.skip(body, left + 2);
        Rect second = column(isWide() ? Canvas.first(right, right.width() / 2) : right, canvas);
        prompt = second.row(second.height() - 1);
        Rect middle = Canvas.above(second, 1);
        Rect third = isWide() ? column(Canvas.skip(right, right.width() / 2), canvas) : middle;
        // A narrow window's video pane may need nearly all of the column, so it leaves only the last answer's line.
        int videoRows =
                video.prepare(run.gameBoy(), isWide() ? top(third, third.height() * 3 / 4) : Canvas.above(third, 1));
        video.draw(top(third, videoRows), canvas);
        if (isWide()) {
            drawMemory(Canvas.below(third, videoRows), canvas);
        }
        drawCodeAndTranscript(isWide() ? middle : Canvas.below(middle, videoRows), canvas);
    }

    /** A long answer takes rows from the memory and the code, until the next command. */
    private void drawCodeAndTranscript(Rect column, Canvas canvas) {
        int wanted = Math.max(column.height() / 3, 1 + transcript.rowsOfAnswer(column.width(), column.height()));
        int rest = column.height() - wanted < FEWEST_CODE_ROWS ? 0 : column.height() - wanted;
        int memoryRows = isWide() || rest < 2 * FEWEST_CODE_ROWS ? 0 : rest / 4;
        code.draw(top(column, rest - memoryRows), canvas);
        if (!isWide()) {
            drawMemory(Canvas.below(top(column, rest), rest - memoryRows), canvas);
        }
        transcript.draw(Canvas.below(column, rest), canvas);
    }

    private void drawMemory(Rect pane, Canvas canvas) {
        memory = pane;
        state.drawMemory(pane, canvas);
    }

    private static Rect top(Rect area, int rows) {
        return new Rect(area.x(), area.y(), area.width(), Math.min(rows, area.height()));
    }
}
