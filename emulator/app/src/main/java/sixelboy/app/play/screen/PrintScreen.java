package sixelboy.app.play.screen;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** Shows a sheet that the printer has finished. A long one scrolls. */
final class PrintScreen implements Screen {
    private static final int LEAST_WIDTH = 36;
    private static final int LARGEST_SCALE = 3;
    private static final int STEP = 16;

    private final Menus menus;
    private final IndexedImage sheet;
    private final Path file;
    private int top;
    private int rowsShown;

    // The terminal is sent a picture only when it is another object.
    private @Nullable IndexedImage part;

    PrintScreen(Menus menus, IndexedImage sheet, Path file) {
        this.menus = menus;
        this.sheet = sheet;
        this.file = file;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        Stage stage = canvas.stage();
        Rect room = Canvas.above(Canvas.room(area), 1);
        int height = room.height() * stage.cellHeight();
        int fitting = Math.min(room.width() * stage.cellWidth() / sheet.width(), height / sheet.height());
        int scale = Math.max(1, Math.min(LARGEST_SCALE, fitting));
        show(top, Math.max(1, Math.min(sheet.height(), height / scale)));
        Rect body = canvas.dialog(
                area,
                "Printed",
                Math.max(LEAST_WIDTH, stage.columnsFor(scale * sheet.width())),
                stage.rowsFor(scale * rowsShown) + 1,
                rowsShown < sheet.height()
                        ? new Hint[] {new Hint("↑↓", "Scroll", () -> run(MenuCommand.DOWN)), menus.backHint()}
                        : new Hint[] {menus.backHint()});
        if (body.height() > 1) {
            canvas.picture(Canvas.above(body, 1), part());
        }
        canvas.centred(body.row(body.height() - 1), String.valueOf(file.getFileName()), Role.MUTED);
    }

    private void show(int wantedTop, int rows) {
        int newTop = Math.max(0, Math.min(wantedTop, sheet.height() - rows));
        if (newTop != top || rows != rowsShown) {
            top = newTop;
            rowsShown = rows;
            part = null;
        }
    }

    private IndexedImage part() {
        if (part == null) {
            part = new IndexedImage(sheet.width(), rowsShown);
            for (int y = 0; y < rowsShown; y++) {
                for (int x = 0; x < sheet.width(); x++) {
                    part.set(x, y, part.indexOf(sheet.rgb(x, top + y)));
                }
            }
        }
        return part;
    }

    @Override
    public void run(MenuCommand command) {
        switch (command) {
            case UP, SCROLL_UP -> show(top - STEP, rowsShown);
            case DOWN, SCROLL_DOWN -> show(top + STEP, rowsShown);
            case PAGE_UP -> show(top - rowsShown, rowsShown);
            case PAGE_DOWN -> show(top + rowsShown, rowsShown);
            case FIRST -> show(0, rowsShown);
            case LAST -> show(sheet.height(), rowsShown);
            case CHOOSE -> menus.back();
            default -> {}
        }
    }
}
