package sixelboy.app.screen;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** A small picture of the game in a box, at the right of a menu. */
final class Preview {
    /** With its border. It holds 160x144 pixels in xterm's cells of 6x13, the smallest in common use. */
    static final int WIDTH = 29;

    static final int HEIGHT = 14;

    private Preview() {}

    /**
     * Draws the picture, or else the words, if that leaves the menu {@code menuWidth} columns, and returns the area
     * that is left for the menu.
     */
    static Rect draw(Rect area, Canvas canvas, int menuWidth, @Nullable IndexedImage picture, String otherwise) {
        if (area.width() <= menuWidth + WIDTH) {
            return area;
        }
        Rect box = new Rect(area.right() - WIDTH, area.y(), WIDTH, Math.min(HEIGHT, area.height()));
        Rect inside = canvas.box(box, "");
        if (picture == null) {
            canvas.centred(inside, otherwise, Role.MUTED);
        } else {
            canvas.picture(inside, picture);
        }
        return Canvas.first(area, area.width() - WIDTH - 1);
    }
}
