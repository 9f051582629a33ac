package sixelboy.app.screen;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** A picture of the game in a box of this many cells, at the right of a list. */
record Preview(int width, int height) {
    static final int LIST_WIDTH = 42;

    // These hold the picture at 1x and 2x in xterm's cells of 6x13, the smallest in common use.
    private static final Preview SMALL = new Preview(29, 14);
    private static final Preview LARGE = new Preview(56, 25);
    private static final Preview NONE = new Preview(0, 0);

    /** The largest that fits beside the list in a dialog in this area, with so many rows under it. */
    static Preview in(Rect area, int rowsBelow) {
        Rect room = Canvas.room(area);
        if (room.width() >= LARGE.dialogWidth() && room.height() >= LARGE.height + rowsBelow) {
            return LARGE;
        }
        return room.width() >= SMALL.dialogWidth() ? SMALL : NONE;
    }

    int dialogWidth() {
        return LIST_WIDTH + (width == 0 ? 0 : 1 + width);
    }

    /** Draws the picture, or else the words, and returns the area that is left for the list. */
    Rect draw(Rect area, Canvas canvas, @Nullable IndexedImage picture, String otherwise) {
        Rect inside = canvas.box(new Rect(area.right() - width, area.y(), width, Math.min(height, area.height())), "");
        if (picture == null) {
            canvas.centred(inside, otherwise, Role.MUTED);
        } else if (!inside.isEmpty()) {
            canvas.picture(inside, picture);
        }
        return Canvas.first(area, LIST_WIDTH);
    }
}
