package sixelboy.app.play.screen;

import sixelboy.terminal.cells.Rect;

/**
 * What dialogs need to know of the window.
 *
 * @param picture the game's cells, on which they are centred if they fit
 * @param cellWidth in pixels
 * @param cellHeight in pixels
 */
public record Stage(Rect picture, int cellWidth, int cellHeight) {
    /** For a screen whose cells hold no pixels. Previews get the room that they would have in a plain xterm. */
    public static Stage ofText(Rect picture) {
        return new Stage(picture, 6, 13);
    }

    int columnsFor(int pixels) {
        return (pixels + cellWidth - 1) / cellWidth;
    }

    int rowsFor(int pixels) {
        return (pixels + cellHeight - 1) / cellHeight;
    }
}
