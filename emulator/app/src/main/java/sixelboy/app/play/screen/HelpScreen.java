package sixelboy.app.play.screen;

import sixelboy.terminal.cells.Rect;

/** Every key as it is bound now: in two columns, or in one that scrolls. */
final class HelpScreen implements Screen {
    private static final int COLUMN_WIDTH = 31;
    private static final int GAP = 6;

    private final Menus menus;
    private int top;

    HelpScreen(Menus menus) {
        this.menus = menus;
    }

    @Override
    public boolean isForGuests() {
        return true;
    }

    @Override
    public void draw(Rect area, Canvas canvas) {
        KeyList keys = KeyList.full(menus.keyNames(), menus.host().cable());
        int wide = 2 * COLUMN_WIDTH + GAP + 2;
        boolean twoColumns = Canvas.room(area).width() >= wide;
        int rows = twoColumns ? (keys.size() + 1) / 2 : keys.size();
        Hint first = rows > Canvas.room(area).height()
                ? new Hint("↑↓", "Scroll", () -> top++)
                : new Hint("Enter", "Change the keys", () -> run(MenuCommand.CHOOSE));
        Rect body = canvas.dialog(area, "Help", twoColumns ? wide : COLUMN_WIDTH + 2, rows, first, menus.backHint())
                .inset(1, 0);
        top = Math.max(0, Math.min(top, rows - body.height()));
        keys.draw(Canvas.first(body, COLUMN_WIDTH), canvas, top);
        if (twoColumns) {
            keys.draw(Canvas.skip(body, COLUMN_WIDTH + GAP), canvas, top + rows);
        }
    }

    @Override
    public void run(MenuCommand command) {
        switch (command) {
            case UP, SCROLL_UP, PAGE_UP -> top--;
            case DOWN, SCROLL_DOWN, PAGE_DOWN -> top++;
            case CHOOSE -> menus.show(new BindingsScreen(menus));
            default -> {}
        }
    }
}
