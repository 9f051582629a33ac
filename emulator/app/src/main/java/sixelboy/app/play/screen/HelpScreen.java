package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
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
        var keys = new KeyList(menus);
        int wide = 2 * COLUMN_WIDTH + GAP + 2;
        boolean twoColumns = Canvas.room(area).width() >= wide;
        int split = twoColumns ? keys.middle() : keys.size();
        int rows = Math.max(split, keys.size() - split);
        List<Hint> hints = new ArrayList<>();
        if (rows > Canvas.room(area).height()) {
            hints.add(new Hint("↑↓", "Scroll", () -> top++));
        }
        hints.add(new Hint("Enter", "Change the keys", () -> run(MenuCommand.CHOOSE)));
        hints.add(menus.backHint());
        Rect body = canvas.dialog(area, "Help", twoColumns ? wide : COLUMN_WIDTH + 2, rows, hints.toArray(Hint[]::new))
                .inset(1, 0);
        top = Math.max(0, Math.min(top, rows - body.height()));
        keys.draw(twoColumns ? Canvas.first(body, COLUMN_WIDTH) : body, canvas, top, split);
        keys.draw(Canvas.skip(body, COLUMN_WIDTH + GAP), canvas, split + top, keys.size());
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
