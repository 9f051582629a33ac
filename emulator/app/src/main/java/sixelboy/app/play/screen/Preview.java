package sixelboy.app.play.screen;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** A picture of the game in a box of this many cells, at the right of a list. */
record Preview(int width, int height) {
    private static final int LIST_WIDTH = 42;

    private static final int LARGEST_SCALE = 2;
    private static final int BORDERS = 2;

    /** The largest that fits beside the list in a dialog in this area, with so many rows under it; maybe none. */
    static Preview in(Rect area, Stage stage, int rowsBelow) {
        Rect room = Canvas.room(area);
        for (int scale = LARGEST_SCALE; scale > 0; scale--) {
            var box = new Preview(
                    stage.columnsFor(scale * Frame.WIDTH) + BORDERS, stage.rowsFor(scale * Frame.HEIGHT) + BORDERS);
            if (box.dialogWidth() <= room.width() && (scale == 1 || box.height + rowsBelow <= room.height())) {
                return box;
            }
        }
        return new Preview(0, 0);
    }

    int dialogWidth() {
        return LIST_WIDTH + (width == 0 ? 0 : 1 + width);
    }

    Rect boxIn(Rect area) {
        return new Rect(area.right() - width, area.y(), width, Math.min(height, area.height()));
    }

    /** Draws the picture, or else the words, and returns the area that is left for the list. */
    Rect draw(Rect area, Canvas canvas, @Nullable IndexedImage picture, String otherwise) {
        Rect inside = canvas.box(boxIn(area), "");
        if (picture == null) {
            canvas.centred(inside, otherwise, Role.MUTED);
        } else if (!inside.isEmpty()) {
            canvas.picture(inside, picture);
        }
        return Canvas.first(area, LIST_WIDTH);
    }
}
