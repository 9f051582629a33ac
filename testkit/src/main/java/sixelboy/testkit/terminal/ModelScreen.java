package sixelboy.testkit.terminal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The cells of a {@link ModelTerminal}, and the image layer above them, which writing in a cell wipes. */
final class ModelScreen {
    static final int NOTHING = -1;

    final int columns;
    final int rows;
    final int cellWidth;
    final int cellHeight;
    int column;
    int row;
    int scrolls;

    private final int[] characters;
    private final int[] foregrounds;
    private final int[] backgrounds;
    private final int[] image;

    ModelScreen(int columns, int rows, Profile profile) {
        this.columns = columns;
        this.rows = rows;
        cellWidth = profile.cellWidth();
        cellHeight = profile.cellHeight();
        characters = new int[columns * rows];
        foregrounds = new int[characters.length];
        backgrounds = new int[characters.length];
        image = new int[width() * height()];
        erase();
    }

    int width() {
        return columns * cellWidth;
    }

    int height() {
        return rows * cellHeight;
    }

    void erase() {
        Arrays.fill(characters, ' ');
        Arrays.fill(backgrounds, 0);
        Arrays.fill(image, NOTHING);
    }

    void moveTo(int toColumn, int toRow) {
        column = Math.min(columns - 1, toColumn);
        row = Math.min(rows - 1, toRow);
    }

    void print(int character, int foreground, int background) {
        int cell = row * columns + column;
        characters[cell] = character;
        foregrounds[cell] = foreground;
        backgrounds[cell] = background;
        for (int y = row * cellHeight; y < (row + 1) * cellHeight; y++) {
            Arrays.fill(image, y * width() + column * cellWidth, y * width() + (column + 1) * cellWidth, NOTHING);
        }
        moveTo(column + 1, row);
    }

    /** Moves down a row. At the bottom the scroll is only counted, since every test takes it for a fault. */
    void lineFeed() {
        scrolls += row == rows - 1 ? 1 : 0;
        moveTo(column, row + 1);
    }

    void paint(int x, int y, int rgb) {
        if (x < width() && y < height()) {
            image[y * width() + x] = rgb;
        }
    }

    /** Of all characters, only the upper half block is drawn. */
    Screenshot screenshot() {
        return new Screenshot(width(), height(), (x, y) -> {
            int cell = y / cellHeight * columns + x / cellWidth;
            boolean inked = characters[cell] == '▀' && y % cellHeight < cellHeight / 2;
            int painted = image[y * width() + x];
            return painted != NOTHING ? painted : inked ? foregrounds[cell] : backgrounds[cell];
        });
    }

    /** The text that can be read: a character with image on top of it shows as a space. */
    List<String> lines() {
        return IntStream.range(0, rows)
                .mapToObj(y -> {
                    var line = new StringBuilder();
                    for (int x = 0; x < columns; x++) {
                        boolean hidden = image[y * cellHeight * width() + x * cellWidth] != NOTHING;
                        line.appendCodePoint(hidden ? ' ' : characters[y * columns + x]);
                    }
                    return line.toString().stripTrailing();
                })
                .toList();
    }
}
