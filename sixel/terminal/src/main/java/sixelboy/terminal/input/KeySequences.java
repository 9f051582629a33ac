package sixelboy.terminal.input;

import org.jspecify.annotations.Nullable;
import sixelboy.terminal.input.KeyEvent.Action;

/** Keys as VT terminals send them, and as the kitty keyboard protocol extends that. */
final class KeySequences {
    private static final int MODIFIERS = KeyEvent.SHIFT | KeyEvent.ALT | KeyEvent.CTRL;
    private static final int SUPER_HYPER_OR_META = 8 | 16 | 32;
    private static final int CAPS_LOCK = 64;
    private static final int KEYPAD_0 = 57399;
    private static final String KEYPAD = "0123456789./*-+\r=";

    private KeySequences() {}

    /** A key that is sent as one character. */
    static @Nullable KeyEvent character(int codePoint) {
        Key named = control(codePoint);
        if (named != null) {
            return KeyEvent.press(named, 0);
        } else if (codePoint < ' ') {
            return KeyEvent.press(Key.of(codePoint == 0 ? ' ' : codePoint + '@'), KeyEvent.CTRL);
        }
        return isText(codePoint) ? KeyEvent.typing(codePoint) : null;
    }

    /** A key that is sent as CSI or SS3, parameters and a last character. */
    static @Nullable KeyEvent sequence(CharSequence parameters, char last) {
        int code = Parameters.get(parameters, 0, 0, 1);
        int state = Math.max(0, Parameters.get(parameters, 1, 0, 1) - 1);
        Action action = switch (Parameters.get(parameters, 1, 1, 1)) {
            case 2 -> Action.REPEAT;
            case 3 -> Action.RELEASE;
            default -> Action.PRESS;
        };
        if (last == 'Z') {
            return KeyEvent.press(Key.TAB, KeyEvent.SHIFT);
        }
        Key key = last == 'u' ? kittyKey(code) : last == '~' ? numbered(code) : code == 1 ? lettered(last) : null;
        // Such chords are the desktop's: Cmd+L is not L. But a key that was down before must still come up.
        if (key == null || ((state & SUPER_HYPER_OR_META) != 0 && action != Action.RELEASE)) {
            return null;
        } else if (!key.isCharacter()) {
            return new KeyEvent(key, key, action, state & MODIFIERS, "");
        }
        int base = Parameters.get(parameters, 0, 2, 0);
        int typed = (state & (KeyEvent.ALT | KeyEvent.CTRL)) == 0 ? typed(parameters, key, state) : 0;
        return characterKey(key, isText(base) ? Key.of(base) : key, action, state & MODIFIERS, typed);
    }

    /** A shifted symbol counts as its own key, as it must where the terminal sends nothing but the character. */
    static KeyEvent characterKey(Key key, Key position, Action action, int modifiers, int typed) {
        if (!isText(typed) || action == Action.RELEASE) {
            return new KeyEvent(key, position, action, modifiers, "");
        }
        return new KeyEvent(Key.of(typed), position, action, modifiers, Character.toString(typed));
    }

    static boolean isText(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL, Character.SURROGATE, Character.PRIVATE_USE -> false;
            default -> Character.isValidCodePoint(codePoint) && codePoint != 0xFFFD;
        };
    }

    private static int typed(CharSequence parameters, Key key, int state) {
        int plain = (state & CAPS_LOCK) != 0 ? Character.toUpperCase(key.code()) : key.code();
        int shifted = Parameters.get(parameters, 0, 1, Character.toUpperCase(key.code()));
        return Parameters.get(parameters, 2, 0, (state & KeyEvent.SHIFT) != 0 ? shifted : plain);
    }

    private static @Nullable Key control(int code) {
        return switch (code) {
            case '\r', '\n' -> Key.ENTER;
            case '\t' -> Key.TAB;
            case '\b', 0x7F -> Key.BACKSPACE;
            case 0x1B -> Key.ESCAPE;
            default -> null;
        };
    }

    private static @Nullable Key lettered(char letter) {
        return switch (letter) {
            case 'A' -> Key.UP;
            case 'B' -> Key.DOWN;
            case 'C' -> Key.RIGHT;
            case 'D' -> Key.LEFT;
            case 'H' -> Key.HOME;
            case 'F' -> Key.END;
            case 'P', 'Q', 'R', 'S' -> Key.function(letter - 'P' + 1);
            default -> null;
        };
    }

    private static @Nullable Key numbered(int number) {
        return switch (number) {
            case 1, 7 -> Key.HOME;
            case 2 -> Key.INSERT;
            case 3 -> Key.DELETE;
            case 4, 8 -> Key.END;
            case 5 -> Key.PAGE_UP;
            case 6 -> Key.PAGE_DOWN;
            case 11, 12, 13, 14, 15 -> Key.function(number - 10);
            case 17, 18, 19, 20, 21 -> Key.function(number - 11);
            case 23, 24 -> Key.function(number - 12);
            default -> null;
        };
    }

    /** The protocol numbers keys that have no character in Unicode's private use area. */
    private static @Nullable Key kittyKey(int code) {
        if (code >= KEYPAD_0 && code < KEYPAD_0 + KEYPAD.length()) {
            return kittyKey(KEYPAD.charAt(code - KEYPAD_0));
        }
        return switch (code) {
            case 57417 -> Key.LEFT;
            case 57418 -> Key.RIGHT;
            case 57419 -> Key.UP;
            case 57420 -> Key.DOWN;
            case 57421 -> Key.PAGE_UP;
            case 57422 -> Key.PAGE_DOWN;
            case 57423 -> Key.HOME;
            case 57424 -> Key.END;
            case 57425 -> Key.INSERT;
            case 57426 -> Key.DELETE;
            case 57441 -> Key.LEFT_SHIFT;
            case 57442 -> Key.LEFT_CTRL;
            case 57443 -> Key.LEFT_ALT;
            case 57447 -> Key.RIGHT_SHIFT;
            case 57448 -> Key.RIGHT_CTRL;
            case 57449 -> Key.RIGHT_ALT;
            default -> isText(code) ? Key.of(code) : control(code);
        };
    }
}
