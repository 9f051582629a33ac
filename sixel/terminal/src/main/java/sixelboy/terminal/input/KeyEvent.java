package sixelboy.terminal.input;

/**
 * A key went down, repeated or came up. From an {@link InputQueue}, every press is followed by one release with the
 * same key and position, whether or not the terminal reports releases.
 *
 * @param key the key by its label in the user's layout, whatever Caps Lock says
 * @param position the key at that place on a US keyboard where the terminal tells it, else the same as {@code key}
 * @param modifiers a sum of {@link #SHIFT}, {@link #ALT} and {@link #CTRL}
 * @param text what the key types, never a control character; empty for a release
 */
public record KeyEvent(Key key, Key position, Action action, int modifiers, String text) implements Event {
    public static final int SHIFT = 1;
    public static final int ALT = 2;
    public static final int CTRL = 4;

    public enum Action {
        PRESS,
        REPEAT,
        RELEASE
    }

    /** A press of a key that types nothing. */
    public static KeyEvent press(Key key, int modifiers) {
        return new KeyEvent(key, key, Action.PRESS, modifiers, "");
    }

    /** The press that types a character. */
    public static KeyEvent typing(int character) {
        Key key = Key.of(character);
        return new KeyEvent(key, key, Action.PRESS, key.code() == character ? 0 : SHIFT, Character.toString(character));
    }

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }

    /** The same key doing something else. */
    public KeyEvent as(Action other) {
        return new KeyEvent(key, position, other, modifiers, other == Action.RELEASE ? "" : text);
    }
}
