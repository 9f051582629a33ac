package sixelboy.terminal.display;

import sixelboy.terminal.cells.Rect;

/**
 * Where the picture is on the screen, and what is left for text.
 *
 * @param picture the picture's cells; empty if the window is too small
 * @param below all the rows under the picture; one fewer than were asked for, if that makes it much larger
 * @param side the columns beside the picture, as tall as it; empty where the window has no room for them
 * @param scale how many times the picture is enlarged; 0 if blocks show it reduced, or it does not fit
 * @param smallest the smallest screen that the picture and the rows below it fit in
 */
public record Layout(Rect screen, Rect picture, Rect below, Rect side, int scale, Rect smallest) {
    /** The picture's edge and a space. */
    public static final int SIDE_GAP = 2;

    /** Centres a picture with the side columns. It has a column at the left and a row above, where those are to spare. */
    static Layout around(Rect screen, Placement size, int rowsBelow, int sideColumns, Rect smallest) {
        int withSide = 1 + size.columns() + SIDE_GAP + sideColumns;
        boolean hasSide = sideColumns > 0 && withSide <= screen.width();
        int x = hasSide ? (screen.width() - withSide) / 2 + 1 : (screen.width() - size.columns()) / 2;
        int spareRows = screen.height() - size.rows() - rowsBelow;
        int y = spareRows <= 0 ? 0 : Math.max(1, spareRows / 2);
        var picture = new Rect(x, y, size.columns(), size.rows());
        return new Layout(
                screen,
                picture,
                new Rect(0, picture.bottom(), screen.width(), screen.height() - picture.bottom()),
                hasSide ? new Rect(picture.right() + SIDE_GAP, picture.y(), sideColumns, picture.height()) : Rect.EMPTY,
                size.scale(),
                smallest);
    }

    static Layout tooSmall(Rect screen, Rect smallest) {
        return new Layout(screen, Rect.EMPTY, Rect.EMPTY, Rect.EMPTY, 0, smallest);
    }

    public boolean fits() {
        return !picture.isEmpty();
    }
}
