package sixelboy.app.play.screen;

import org.jspecify.annotations.Nullable;
import sixelboy.terminal.cells.Text;

/** A key and what it does, as in "Esc Back". A click on it does the same, if it has an action. */
public record Hint(String key, String label, @Nullable Runnable action) {
    /** A hint that only informs. */
    public Hint(String key, String label) {
        this(key, label, null);
    }

    int width() {
        return Text.width(key) + 1 + Text.width(label);
    }
}
