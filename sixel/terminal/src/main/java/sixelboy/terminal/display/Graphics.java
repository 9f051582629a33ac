package sixelboy.terminal.display;

import sixelboy.terminal.session.Capabilities;

/** A way to show pictures. */
public enum Graphics {
    /** The first of the others that the terminal offers. */
    AUTO,
    SIXEL,
    KITTY,
    /** Coloured half blocks: two pixels to a cell, in any terminal. */
    BLOCKS;

    /** This choice, or for {@link #AUTO} the one that it stands for. */
    public Graphics on(Capabilities terminal) {
        if (this != AUTO) {
            return this;
        }
        return terminal.sixel() ? SIXEL : terminal.kittyGraphics() ? KITTY : BLOCKS;
    }
}
