package sixelboy.terminal.theme;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a piece of the screen is for. Roles for text are readable both on a {@link #PANEL} and on the bare screen. */
public enum Role {
    TEXT,
    /** Hints, units and whatever is switched off. */
    MUTED,
    TITLE,
    /** The name of a key. */
    KEY,
    /** A value that stands out, and the filled part of a bar. */
    ACCENT,
    SUCCESS,
    WARNING,
    ERROR,
    BORDER,
    /** Fills a menu or dialogue. */
    PANEL,
    /** Fills the cells that a panel's shadow falls on. No preset has a shadow. */
    SHADOW,
    /** Fills the chosen row, and is the style of all its text; also a text cursor. */
    SELECTED;

    /**
     * The role with a name, in any letter case.
     *
     * @throws IllegalArgumentException with a message for the user, if there is no such role
     */
    public static Role named(String name) {
        for (Role role : values()) {
            if (role.name().equalsIgnoreCase(name)) {
                return role;
            }
        }
        String choices = Arrays.stream(values())
                .map(role -> role.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        throw new IllegalArgumentException("unknown role \"" + name + "\". Choose from: " + choices);
    }
}
