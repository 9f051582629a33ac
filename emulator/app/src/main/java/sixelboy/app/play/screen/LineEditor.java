package sixelboy.app.play.screen;

import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Text;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Role;

/** One line of text that the player types, with the usual keys of a shell. */
public final class LineEditor {
    private static final int LONGEST = 500;

    private final StringBuilder text;
    private int cursor;

    public LineEditor(String initial) {
        text = new StringBuilder(initial);
        cursor = initial.length();
    }

    public String text() {
        return text.toString();
    }

    void clear() {
        text.setLength(0);
        cursor = 0;
    }

    /** Returns whether the key is one that edits. */
    public boolean edit(KeyEvent event) {
        Key key = event.key();
        // AltGr is reported as Ctrl and Alt together.
        if (event.has(KeyEvent.CTRL) && !event.has(KeyEvent.ALT) && key.isCharacter()) {
            return editWithCtrl(key.code());
        } else if (!event.text().isEmpty()) {
            insert(event.text());
        } else if (key.equals(Key.BACKSPACE)) {
            delete(previous(), cursor);
        } else if (key.equals(Key.DELETE)) {
            delete(cursor, next());
        } else if (key.equals(Key.LEFT) || key.equals(Key.RIGHT)) {
            cursor = key.equals(Key.LEFT) ? previous() : next();
        } else if (key.equals(Key.HOME) || key.equals(Key.END)) {
            cursor = key.equals(Key.HOME) ? 0 : text.length();
        } else {
            return false;
        }
        return true;
    }

    private boolean editWithCtrl(int letter) {
        switch (letter) {
            case 'a' -> cursor = 0;
            case 'e' -> cursor = text.length();
            case 'u' -> delete(0, cursor);
            case 'k' -> delete(cursor, text.length());
            case 'w' -> delete(text.substring(0, cursor).stripTrailing().lastIndexOf(' ') + 1, cursor);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void insert(String typed) {
        if (text.length() < LONGEST) {
            text.insert(cursor, typed);
            cursor += typed.length();
        }
    }

    private void delete(int start, int end) {
        text.delete(start, end);
        cursor = start;
    }

    private int previous() {
        return cursor == 0 ? 0 : text.offsetByCodePoints(cursor, -1);
    }

    private int next() {
        return cursor == text.length() ? cursor : text.offsetByCodePoints(cursor, 1);
    }

    /** Draws the text, scrolled so that the cursor is in view, or {@code placeholder} while there is none. */
    public void draw(Rect row, Canvas canvas, String placeholder, boolean focused) {
        if (!focused) {
            canvas.left(row, text.isEmpty() ? placeholder : text(), text.isEmpty() ? Role.MUTED : Role.TEXT);
            return;
        }
        int start = 0;
        while (start < cursor && Text.width(text.subSequence(start, cursor)) > row.width() - 2) {
            start = text.offsetByCodePoints(start, 1);
        }
        Rect rest = canvas.left(row, text.substring(start, cursor), Role.TEXT);
        rest = canvas.left(rest, cursor < text.length() ? text.substring(cursor, next()) : " ", Role.SELECTED);
        canvas.left(
                rest, text.isEmpty() ? placeholder : text.substring(next()), text.isEmpty() ? Role.MUTED : Role.TEXT);
    }
}
