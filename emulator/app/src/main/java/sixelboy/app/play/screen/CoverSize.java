package sixelboy.app.play.screen;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.library.Cover;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/**
 * The cells of a game's picture in the library.
 *
 * @param pixels the most rows of pixels that its image may have
 */
record CoverSize(int columns, int rows, int pixels) {
    private static final int FEWEST_ROWS = 3;

    /** The largest within these cells: whole multiples of the screen, or else reduced. Blocks take any size. */
    static CoverSize within(int columns, int rows, Stage stage, boolean blocks) {
        if (columns < 1 || rows < 1) {
            return new CoverSize(0, 0, 0);
        } else if (blocks) {
            int down = Math.min(rows, columns * Frame.HEIGHT / (2 * Frame.WIDTH));
            return new CoverSize((2 * down * Frame.WIDTH + Frame.HEIGHT - 1) / Frame.HEIGHT, down, Frame.HEIGHT);
        }
        int across = columns * stage.cellWidth();
        int down = rows * stage.cellHeight();
        int fewestPixels = Frame.HEIGHT - Cover.MOST_ROWS_CUT;
        int scale = Math.min(across / Frame.WIDTH, down / fewestPixels);
        if (scale > 0) {
            // A last line or two is left out rather than begin another row of cells, which would stay empty.
            int cells = stage.rowsFor(scale * fewestPixels);
            return new CoverSize(stage.columnsFor(scale * Frame.WIDTH), cells, cells * stage.cellHeight() / scale);
        }
        int cells =
                Math.min(down, Math.min(fewestPixels - 1, across * Frame.HEIGHT / Frame.WIDTH)) / stage.cellHeight();
        int pixels = cells * stage.cellHeight();
        return new CoverSize(stage.columnsFor(pixels * Frame.WIDTH / Frame.HEIGHT), cells, pixels);
    }

    boolean isTooSmall() {
        return rows < FEWEST_ROWS;
    }

    /** Draws the picture, or says why there is none. */
    void draw(Rect area, Canvas canvas, @Nullable Cover cover, UnaryOperator<String> shorten) {
        IndexedImage picture = cover == null || isTooSmall() ? null : cover.picture(pixels);
        if (picture != null) {
            canvas.picture(area, picture);
        } else if (cover != null && cover.kind() == Cover.Kind.UNPLAYABLE) {
            String problem = shorten.apply(cover.problem());
            Rect room = area.inset(1, 0);
            canvas.paragraph(
                    room.centred(room.width(), Wrap.lines(problem, room.width()).size()), problem, Role.WARNING);
        } else {
            canvas.centred(area, "· · ·", Role.BORDER);
        }
    }
}
