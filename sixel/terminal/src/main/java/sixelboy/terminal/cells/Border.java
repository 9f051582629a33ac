package sixelboy.terminal.cells;

/** The lines of a box. */
public enum Border {
    SINGLE('─', '│', "┌┐└┘"),
    DOUBLE('═', '║', "╔╗╚╝");

    final char horizontal;
    final char vertical;

    /** Top left, top right, bottom left, bottom right. */
    final String corners;

    Border(char horizontal, char vertical, String corners) {
        this.horizontal = horizontal;
        this.vertical = vertical;
        this.corners = corners;
    }
}
