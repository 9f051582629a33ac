package sixelboy.app.play.screen;

/**
 * What dialogs need to know of the window.
 *
 * @param middle the column that they are centred on, as far as they have room
 * @param cellWidth in pixels
 * @param cellHeight in pixels
 */
public record Stage(int middle, int cellWidth, int cellHeight) {
    /** For a screen whose cells hold no pixels. Previews get the room that they would have in a plain xterm. */
    public static Stage ofText(int middle) {
        return new Stage(middle, 6, 13);
    }

    int columnsFor(int pixels) {
        return (pixels + cellWidth - 1) / cellWidth;
    }

    int rowsFor(int pixels) {
        return (pixels + cellHeight - 1) / cellHeight;
    }
}
