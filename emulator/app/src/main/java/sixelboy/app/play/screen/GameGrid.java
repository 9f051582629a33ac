package sixelboy.app.play.screen;

import java.util.List;
import sixelboy.app.play.library.Cover;
import sixelboy.app.play.library.LibraryGame;
import sixelboy.core.Frame;
import sixelboy.terminal.cells.Rect;

/** The library's games as tiles. Which is chosen is kept by the list, so that it survives a change of view. */
final class GameGrid {
    private static final int EDGES = 2;
    private static final int FEWEST_ROWS = 2;

    /** Pictures are enlarged only while so many rows of them fit. */
    private static final int ROWS_WHEN_ENLARGED = 3;

    private final ListView list;
    private int across = 1;
    private int down = 1;
    private int topRow;

    GameGrid(ListView list) {
        this.list = list;
    }

    void move(MenuCommand command, int games) {
        int chosen = list.chosen();
        switch (command) {
            case LEFT -> list.choose(chosen - 1);
            case RIGHT -> list.choose(chosen + 1);
            case UP, SCROLL_UP -> list.choose(chosen < across ? chosen : chosen - across);
            case DOWN, SCROLL_DOWN -> list.choose(chosen / across < (games - 1) / across ? chosen + across : chosen);
            case PAGE_UP -> list.choose(chosen - across * down);
            case PAGE_DOWN -> list.choose(chosen + across * down);
            default -> list.move(command);
        }
    }

    void draw(Rect area, Canvas canvas, List<LibraryGame> games, GamePainter painter, Runnable play) {
        CoverSize size = sizeIn(area, canvas, painter);
        int width = size.columns() + EDGES;
        int height = size.rows() + EDGES;
        across = Math.max(1, area.width() / width);
        down = Math.max(1, area.height() / height);
        int row = list.chosen() / across;
        int rows = (games.size() + across - 1) / across;
        topRow = Math.max(0, Math.min(rows - down, Math.max(row - down + 1, Math.min(topRow, row))));
        int gap = Math.min(2, (area.width() - across * width) / across);
        int rowGap = Math.min(1, (area.height() - down * height) / down);
        Rect all = area.centred(across * (width + gap) - gap, down * (height + rowGap) - rowGap);
        for (int i = topRow * across; i < Math.min(games.size(), (topRow + down) * across); i++) {
            int index = i;
            var box = new Rect(
                    all.x() + i % across * (width + gap),
                    all.y() + (i / across - topRow) * (height + rowGap),
                    width,
                    height);
            painter.tile(box, canvas, games.get(i), size, i == list.chosen());
            canvas.onMouse(box, () -> list.choose(index), play);
        }
    }

    private static CoverSize sizeIn(Rect area, Canvas canvas, GamePainter painter) {
        int columns = area.width() / FEWEST_ROWS - EDGES;
        CoverSize large = painter.sizeWithin(columns, area.height() / ROWS_WHEN_ENLARGED - EDGES, canvas);
        int unscaled = canvas.stage().rowsFor(Frame.HEIGHT - Cover.MOST_ROWS_CUT);
        if (large.rows() >= unscaled) {
            return large;
        }
        CoverSize small = painter.sizeWithin(columns, Math.min(unscaled, area.height() / FEWEST_ROWS - EDGES), canvas);
        return small.isTooSmall() ? painter.sizeWithin(area.width() - EDGES, area.height() - EDGES, canvas) : small;
    }
}
