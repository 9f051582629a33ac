package sixelboy.app.play.screen;

import org.jspecify.annotations.Nullable;
import sixelboy.app.play.settings.Action;
import sixelboy.terminal.input.Key;

/** What the player asks of a menu, whether by key, pad or wheel. */
enum Command {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SCROLL_UP,
    SCROLL_DOWN,
    PAGE_UP,
    PAGE_DOWN,
    FIRST,
    LAST,
    CHOOSE,
    REMOVE,
    BACK;

    /** Moving goes on while a key is held; choosing happens once. */
    boolean repeats() {
        return compareTo(CHOOSE) < 0;
    }

    /** These keys work in menus whatever they are bound to, so that no binding can lock the player in. */
    static @Nullable Command of(Key key) {
        return switch (key.toString()) {
            case "Up" -> UP;
            case "Down" -> DOWN;
            case "Left" -> LEFT;
            case "Right" -> RIGHT;
            case "PageUp" -> PAGE_UP;
            case "PageDown" -> PAGE_DOWN;
            case "Home" -> FIRST;
            case "End" -> LAST;
            case "Enter", "Space" -> CHOOSE;
            case "Delete", "Backspace" -> REMOVE;
            case "Escape" -> BACK;
            default -> null;
        };
    }

    /** The game's own buttons work in menus too. */
    static @Nullable Command of(Action action) {
        return switch (action) {
            case UP -> UP;
            case DOWN -> DOWN;
            case LEFT -> LEFT;
            case RIGHT -> RIGHT;
            case REWIND -> PAGE_UP;
            case FAST_FORWARD -> PAGE_DOWN;
            case A, START -> CHOOSE;
            case SELECT -> REMOVE;
            case B, MENU -> BACK;
            default -> null;
        };
    }
}
