package sixelboy.terminal.input;

import org.jspecify.annotations.Nullable;
import sixelboy.terminal.input.KeyEvent.Action;

/** A Windows key record, as win32-input-mode sends it. */
record Win32Record(int virtualKey, int scanCode, int character, boolean down, int state) {
    private static final int ALT_KEYS = 1 | 2;
    private static final int CTRL_KEYS = 4 | 8;
    private static final int SHIFTED = 16;
    private static final int ENHANCED = 256;
    private static final int RIGHT_SHIFT_SCAN_CODE = 54;
    private static final int KEYPAD_0 = 0x60;
    private static final String KEYPAD = "0123456789*+,-./";
    private static final int F1 = 0x70;

    static Win32Record parse(CharSequence parameters) {
        return new Win32Record(
                Parameters.get(parameters, 0, 0, 0),
                Parameters.get(parameters, 1, 0, 0),
                Parameters.get(parameters, 2, 0, 0),
                Parameters.get(parameters, 3, 0, 0) != 0,
                Parameters.get(parameters, 4, 0, 0));
    }

    /** Pasted and composed text comes from no key. */
    boolean isBareText() {
        return virtualKey == 0;
    }

    @Nullable
    KeyEvent toEvent() {
        Action action = down ? Action.PRESS : Action.RELEASE;
        int modifiers = modifiers();
        Key named = namedKey();
        if (named != null) {
            return new KeyEvent(named, named, action, modifiers, "");
        }
        int label = label();
        // The keypad's slash has the scan code of the other one.
        int place = (state & ENHANCED) == 0 ? scanCode : 0;
        Key key = KeySequences.isText(label) ? Key.of(label) : ScanCodes.position(place, Key.ESCAPE);
        if (!key.isCharacter()) {
            return null;
        }
        int typed = (modifiers & (KeyEvent.ALT | KeyEvent.CTRL)) == 0 ? character : 0;
        return KeySequences.characterKey(key, ScanCodes.position(place, key), action, modifiers, typed);
    }

    private int modifiers() {
        int shift = (state & SHIFTED) != 0 ? KeyEvent.SHIFT : 0;
        boolean alt = (state & ALT_KEYS) != 0;
        boolean ctrl = (state & CTRL_KEYS) != 0;
        boolean altGr = alt && ctrl && KeySequences.isText(character);
        return altGr ? shift : shift | (alt ? KeyEvent.ALT : 0) | (ctrl ? KeyEvent.CTRL : 0);
    }

    private int label() {
        if (virtualKey == ' ' || (virtualKey >= '0' && virtualKey <= '9') || (virtualKey >= 'A' && virtualKey <= 'Z')) {
            return virtualKey;
        }
        boolean keypad = virtualKey >= KEYPAD_0 && virtualKey < KEYPAD_0 + KEYPAD.length();
        return keypad ? KEYPAD.charAt(virtualKey - KEYPAD_0) : character;
    }

    private @Nullable Key namedKey() {
        boolean right = (state & ENHANCED) != 0;
        return switch (virtualKey) {
            case 0x08 -> Key.BACKSPACE;
            case 0x09 -> Key.TAB;
            case 0x0D -> Key.ENTER;
            case 0x10 -> scanCode == RIGHT_SHIFT_SCAN_CODE ? Key.RIGHT_SHIFT : Key.LEFT_SHIFT;
            case 0x11 -> right ? Key.RIGHT_CTRL : Key.LEFT_CTRL;
            case 0x12 -> right ? Key.RIGHT_ALT : Key.LEFT_ALT;
            case 0x1B -> Key.ESCAPE;
            case 0x21 -> Key.PAGE_UP;
            case 0x22 -> Key.PAGE_DOWN;
            case 0x23 -> Key.END;
            case 0x24 -> Key.HOME;
            case 0x25 -> Key.LEFT;
            case 0x26 -> Key.UP;
            case 0x27 -> Key.RIGHT;
            case 0x28 -> Key.DOWN;
            case 0x2D -> Key.INSERT;
            case 0x2E -> Key.DELETE;
            default -> virtualKey >= F1 && virtualKey < F1 + 12 ? Key.function(virtualKey - F1 + 1) : null;
        };
    }
}
