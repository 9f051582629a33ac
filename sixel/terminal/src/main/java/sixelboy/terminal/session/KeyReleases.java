package sixelboy.terminal.session;

/** Where a session learns that a key has come up. */
public enum KeyReleases {
    WIN32_INPUT_MODE,
    KITTY_PROTOCOL,
    X11_KEYMAP,
    /** Guessed from the end of a key's repeats, which cannot show two keys held at once. */
    REPEATS
}
