package sixelboy.app.play.screen;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.settings.Action;
import sixelboy.terminal.input.Key;

/** What the player asks of a menu, whether by key, pad or wheel. */
enum MenuCommand {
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
    private static final Map<Key, MenuCommand> FIXED_KEYS = Map.ofEntries(
            Map.entry(Key.UP, UP),
            Map.entry(Key.DOWN, DOWN),
            Map.entry(Key.LEFT, LEFT),
            Map.entry(Key.RIGHT, RIGHT),
            Map.entry(Key.PAGE_UP, PAGE_UP),
            Map.entry(Key.PAGE_DOWN, PAGE_DOWN),
            Map.entry(Key.HOME, FIRST),
            Map.entry(Key.END, LAST),
            Map.entry(Key.ENTER, CHOOSE),
            Map.entry(Key.SPACE, CHOOSE),
            Map.entry(Key.DELETE, REMOVE),
            Map.entry(Key.BACKSPACE, REMOVE),
            Map.entry(Key.ESCAPE, BACK));

    /** A letter only ever moves, so that text typed into the wrong place chooses nothing and closes nothing. */
    static @Nullable MenuCommand of(Key key, @Nullable Action bound) {
        MenuCommand command = FIXED_KEYS.getOrDefault(key, bound == null ? null : of(bound));
        if (FIXED_KEYS.containsKey(key) || !key.isCharacter() || bound == Action.MENU) {
            return command;
        } else if (command != null && command.repeats()) {
            return command;
        }
        return key.code() == 'j' ? DOWN : key.code() == 'k' ? UP : null;
    }

    /** The game's own buttons work in menus too. */
    static @Nullable MenuCommand of(Action action) {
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
