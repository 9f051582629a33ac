package sixelboy.app.play.screen;

import java.util.ArrayList;
import java.util.List;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.Border;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Text;
import sixelboy.terminal.theme.Role;
import sixelboy.terminal.theme.Theme;

/** Draws in cells by role, and remembers what the mouse can do there, so that no screen lays itself out twice. */
public final class Canvas {
    private static final int HINT_GAP = 3;

    private record Target(Rect area, Runnable hover, Runnable click) {}

    private final CellBuffer cells;
    private final Theme theme;
    private final Stage stage;
    private final List<Target> targets = new ArrayList<>();

    public Canvas(CellBuffer cells, Theme theme, Stage stage) {
        this.cells = cells;
        this.theme = theme;
        this.stage = stage;
    }

    Stage stage() {
        return stage;
    }

    /** Draws text at the left of a row, cut to fit, and returns the rest of the row. */
    public Rect left(Rect row, String text, Role role) {
        if (row.isEmpty()) {
            return row;
        }
        int end = cells.text(row.x(), row.y(), Text.shorten(text, row.width()), row.width(), theme.style(role));
        return skip(row, end - row.x());
    }

    /** Draws text at the right of a row, cut to fit, and returns the rest of the row. */
    public Rect right(Rect row, String text, Role role) {
        int width = Math.min(row.width(), Text.width(text));
        left(skip(row, row.width() - width), text, role);
        return first(row, row.width() - width);
    }

    public void centred(Rect row, String text, Role role) {
        left(row.centred(Text.width(text), 1), text, role);
    }

    /** Draws as many lines of wrapped text as fit, and returns the area below them. */
    Rect paragraph(Rect area, String text, Role role) {
        List<String> lines = Wrap.lines(text, area.width());
        for (int i = 0; i < Math.min(lines.size(), area.height()); i++) {
            boolean cut = i == area.height() - 1 && i < lines.size() - 1;
            left(area.row(i), cut ? lines.get(i) + " " + lines.get(i + 1) : lines.get(i), role);
        }
        return below(area, lines.size());
    }

    void fill(Rect area, char character, Role role) {
        cells.fill(area, character, theme.style(role));
    }

    public void rule(Rect row) {
        left(row, "─".repeat(row.width()), Role.BORDER);
    }

    void bar(Rect row, int value, int maximum, Role filled, Role empty) {
        if (!row.isEmpty()) {
            cells.bar(row.x(), row.y(), row.width(), value, maximum, theme.style(filled), theme.style(empty));
        }
    }

    public void picture(Rect area, IndexedImage image) {
        cells.inset(area, image);
    }

    /** Draws a single box and returns the area within. */
    Rect box(Rect area, String title) {
        return cells.box(area, Border.SINGLE, title, theme.style(Role.BORDER), theme.style(Role.TITLE));
    }

    /**
     * Draws a double box with a shadow inside an area, with hints in its last rows, and returns the room for
     * its contents: the size asked for, or less in a small window.
     */
    Rect dialog(Rect area, String title, int width, int height, Hint... hints) {
        Rect room = room(area);
        int padding = height < room.height() ? 1 : 0;
        Rect size = room.centred(width, height + padding);
        int x = Math.max(room.x(), Math.min(room.right() - size.width(), stage.middle() - size.width() / 2));
        Rect padded = new Rect(x, size.y(), size.width(), size.height());
        Rect frame = new Rect(padded.x() - 2, padded.y() - 1, padded.width() + 4, padded.height() + 4);
        Rect contents = below(padded, padding);
        fill(new Rect(frame.x() + 2, frame.y() + 1, frame.width(), frame.height()), ' ', Role.SHADOW);
        fill(frame, ' ', Role.PANEL);
        cells.box(frame, Border.DOUBLE, title, theme.style(Role.BORDER), theme.style(Role.TITLE));
        rule(new Rect(contents.x(), contents.bottom(), contents.width(), 1));
        hints(new Rect(contents.x() + 1, contents.bottom() + 1, contents.width() - 1, 1), List.of(hints));
        return contents;
    }

    /** The most that a dialog in this area can hold: what its border, margins, hints and shadow leave. */
    static Rect room(Rect area) {
        return new Rect(area.x() + 4, area.y() + 1, area.width() - 8, area.height() - 5);
    }

    /** Draws the hints that fit whole in a row.  */
    public void hints(Rect row, List<Hint> hints) {
        Rect rest = row;
        for (Hint hint : hints) {
            if (hint.width() <= rest.width()) {
                if (hint.action() != null) {
                    onMouse(first(rest, hint.width()), () -> {}, hint.action());
                }
                rest = skip(left(skip(left(rest, hint.key(), Role.KEY), 1), hint.label(), Role.MUTED), HINT_GAP);
            }
        }
    }

    static int widthOf(List<Hint> hints) {
        int width = -HINT_GAP;
        for (Hint hint : hints) {
            width += hint.width() + HINT_GAP;
        }
        return width;
    }

    /** Makes an area answer the mouse. Of two areas, the later lies on top. */
    public void onMouse(Rect area, Runnable hover, Runnable click) {
        targets.add(0, new Target(area, hover, click));
    }

    /** Gives the mouse to what was drawn in a cell, and returns whether anything there takes it. */
    public boolean point(int x, int y, boolean clicked) {
        for (Target target : targets) {
            if (target.area.contains(x, y)) {
                target.hover.run();
                if (clicked) {
                    target.click.run();
                }
                return true;
            }
        }
        return false;
    }

    /** Forgets the mouse's targets so far: a menu takes the mouse from what lies behind it. */
    void clearTargets() {
        targets.clear();
    }

    public static Rect skip(Rect area, int columns) {
        return new Rect(area.x() + columns, area.y(), area.width() - columns, area.height());
    }

    public static Rect first(Rect area, int columns) {
        return new Rect(area.x(), area.y(), Math.min(columns, area.width()), area.height());
    }

    /** An area without its first rows. */
    public static Rect below(Rect area, int rows) {
        return new Rect(area.x(), area.y() + rows, area.width(), area.height() - rows);
    }

    /** An area without its last rows. */
    public static Rect above(Rect area, int rows) {
        return new Rect(area.x(), area.y(), area.width(), area.height() - rows);
    }
}
