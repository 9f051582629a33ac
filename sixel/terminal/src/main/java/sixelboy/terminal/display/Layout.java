package sixelboy.terminal.display;

import sixelboy.terminal.cells.Rect;

/**
 * Where the picture is on the screen, and what is left for text.
 *
 * @param picture the picture's cells; empty if the window is too small
 * @param below all the rows under the picture, at least as many as were asked for
 * @param side the columns beside the picture, as tall as it; empty where the window has no room for them
 * @param scale how many times the picture is enlarged; 0 if blocks show it reduced, or it does not fit
 * @param smallest the smallest screen that the picture and the rows below it fit in
 */
public record Layout(Rect screen, Rect picture, Rect below, Rect side, int scale, Rect smallest) {
    private static final int SIDE_GAP = 2;

    /** Centres a picture, and moves it left only as far as the side columns need. */
    static Layout around(Rect screen, Placement size, int rowsBelow, int sideColumns, Rect smallest) {
        Rect both = screen.centred(size.columns(), size.rows() + rowsBelow);
        int lastForSide = screen.width() - both.width() - SIDE_GAP - sideColumns;
        boolean hasSide = sideColumns > 0 && lastForSide >= 0;
        int x = hasSide ? Math.min(both.x(), lastForSide) : both.x();
        var picture = new Rect(x, both.y(), size.columns(), size.rows());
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
