package sixelboy.terminal.input;

import java.util.List;
import java.util.Locale;

/**
 * A key of the keyboard.
 *
 * @param code the lower-case character on the key, or a number past Unicode for a key that has none
 */
public record Key(int code) {
    private static final int FIRST_NAMED = Character.MAX_CODE_POINT + 1;
    private static final List<String> NAMES = List.of(
            "Up",
            "Down",
            "Right",
            "Left",
            "Enter",
            "Escape",
            "Tab",
            "Backspace",
            "Insert",
            "Delete",
            "Home",
            "End",
            "PageUp",
            "PageDown",
            "LeftShift",
            "RightShift",
            "LeftCtrl",
            "RightCtrl",
            "LeftAlt",
            "RightAlt",
            "F1",
            "F2",
            "F3",
            "F4",
            "F5",
            "F6",
            "F7",
            "F8",
            "F9",
            "F10",
            "F11",
            "F12");

    public static final Key UP = named("Up");
    public static final Key DOWN = named("Down");
    public static final Key RIGHT = named("Right");
    public static final Key LEFT = named("Left");
    public static final Key ENTER = named("Enter");
    public static final Key ESCAPE = named("Escape");
    public static final Key TAB = named("Tab");
    public static final Key BACKSPACE = named("Backspace");
    public static final Key INSERT = named("Insert");
    public static final Key DELETE = named("Delete");
    public static final Key HOME = named("Home");
    public static final Key END = named("End");
    public static final Key PAGE_UP = named("PageUp");
    public static final Key PAGE_DOWN = named("PageDown");
    public static final Key LEFT_SHIFT = named("LeftShift");
    public static final Key RIGHT_SHIFT = named("RightShift");
    public static final Key LEFT_CTRL = named("LeftCtrl");
    public static final Key RIGHT_CTRL = named("RightCtrl");
    public static final Key LEFT_ALT = named("LeftAlt");
    public static final Key RIGHT_ALT = named("RightAlt");
    public static final Key SPACE = of(' ');

    private static final Key F1 = named("F1");

    /** The key that types a character, in either case. */
    public static Key of(int character) {
        return new Key(Character.toLowerCase(character));
    }

    /** F1 to F12. */
    public static Key function(int number) {
        if (number < 1 || number > 12) {
            throw new IllegalArgumentException("There is no key F" + number);
        }
        return new Key(F1.code + number - 1);
    }

    /**
     * The key with a name that {@link #toString} gives, or as people type it: "x", "esc", "Page Up", "right-shift".
     *
     * @throws IllegalArgumentException with a message for the user, if there is no such key
     */
    public static Key parse(String name) {
        if (name.codePointCount(0, name.length()) == 1 && !Character.isISOControl(name.codePointAt(0))) {
            return of(name.codePointAt(0));
        }
        String plain =
                name.toLowerCase(Locale.ROOT).replaceAll("[ _-]|arrow", "").replace("control", "ctrl");
        for (String known : NAMES) {
            if (known.equalsIgnoreCase(plain)) {
                return named(known);
            }
        }
        return switch (plain) {
            case "space", "spacebar" -> SPACE;
            case "esc" -> ESCAPE;
            case "return" -> ENTER;
            case "del" -> DELETE;
            case "ins" -> INSERT;
            case "pgup" -> PAGE_UP;
            case "pgdn" -> PAGE_DOWN;
            default ->
                throw new IllegalArgumentException("unknown key \"%s\". Choose one character, or: Space, %s, F1 to F12"
                        .formatted(name, String.join(", ", NAMES.subList(0, NAMES.indexOf("F1")))));
        };
    }

    private static Key named(String name) {
        return new Key(FIRST_NAMED + NAMES.indexOf(name));
    }

    public boolean isCharacter() {
        return code < FIRST_NAMED;
    }

    /** Whether this is a Shift, Ctrl or Alt key. */
    public boolean isModifier() {
        return code >= LEFT_SHIFT.code && code <= RIGHT_ALT.code;
    }

    // A record's generated equals and hashCode cost tens of milliseconds at their first call.
    @Override
    public boolean equals(Object other) {
        return other instanceof Key key && key.code == code;
    }

    @Override
    public int hashCode() {
        return code;
    }

    /** The name to show: "X", "Space", "PageUp". */
    @Override
    public String toString() {
        if (!isCharacter()) {
            return NAMES.get(code - FIRST_NAMED);
        }
        int upper = Character.toUpperCase(code);
        return code == ' ' ? "Space" : Character.toString(Character.toLowerCase(upper) == code ? upper : code);
    }
}
