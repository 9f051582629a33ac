package sixelboy.app.play.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;

/**
 * A key, and the modifiers that are held with it.
 *
 * @param modifiers as in {@link KeyEvent#modifiers}
 */
public record Chord(Key key, int modifiers) {

    /**
     * Reads {@code x}, {@code Ctrl+R} or {@code ctrl-shift-f5}.
     *
     * @throws IllegalArgumentException with a message for the user, if there is no such key
     */
    public static Chord parse(String text) {
        String rest = text.isBlank() ? text : text.strip();
        int modifiers = 0;
        for (int end;
                (end = endOfFirstWord(rest)) > 0;
                rest = rest.substring(end + 1).strip()) {
            int modifier = modifier(rest.substring(0, end).strip());
            if (modifier == 0) {
                break;
            }
            modifiers |= modifier;
        }
        return new Chord(Key.parse(rest), modifiers);
    }

    /** Reads keys with a space between each two. */
    static List<Chord> parseAll(String names) {
        List<Chord> chords = new ArrayList<>();
        for (String name : names.split(" ", -1)) {
            chords.add(parse(name));
        }
        return chords;
    }

    private static int endOfFirstWord(String text) {
        for (int i = 1; i < text.length() - 1; i++) {
            if (text.charAt(i) == '+' || text.charAt(i) == '-') {
                return i;
            }
        }
        return -1;
    }

    private static int modifier(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "ctrl", "control" -> KeyEvent.CTRL;
            case "alt" -> KeyEvent.ALT;
            case "shift" -> KeyEvent.SHIFT;
            default -> 0;
        };
    }

    // A record's generated equals and hashCode cost tens of milliseconds at their first call.
    @Override
    public boolean equals(Object other) {
        return other instanceof Chord chord && chord.key.equals(key) && chord.modifiers == modifiers;
    }

    @Override
    public int hashCode() {
        return key.hashCode() * 8 + modifiers;
    }

    /** The name to show and to store, such as {@code Ctrl+R}. */
    @Override
    public String toString() {
        return prefix(KeyEvent.CTRL, "Ctrl+") + prefix(KeyEvent.ALT, "Alt+") + prefix(KeyEvent.SHIFT, "Shift+") + key;
    }

    private String prefix(int modifier, String name) {
        return (modifiers & modifier) == 0 ? "" : name;
    }
}
