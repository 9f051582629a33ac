package sixelboy.terminal.theme;

/** What a theme has to be readable on. */
public enum Backdrop {
    DARK,
    LIGHT,
    /** The terminal does not say, so it may be either. */
    UNKNOWN,
    /** The user has asked for no colour. */
    NO_COLOUR
}
