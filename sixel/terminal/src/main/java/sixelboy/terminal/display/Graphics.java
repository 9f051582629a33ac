package sixelboy.terminal.display;

import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.session.Capabilities;

/** A way to show pictures. */
public enum Graphics {
    /** The best of the others that the terminal is known to draw exactly. */
    AUTO,
    SIXEL,
    KITTY,
    /** Block characters with 2x4 dots to a cell. */
    OCTANTS,
    /** Block characters with 2x3 dots to a cell. */
    SEXTANTS,
    /** Half blocks: two dots to a cell, in any terminal. */
    BLOCKS;

    /** This choice, or for {@link #AUTO} the one that it stands for. */
    public Graphics on(Capabilities terminal) {
        if (this != AUTO) {
            return this;
        } else if (terminal.kittyGraphics()
                && (!terminal.sixel() || terminal.family().parts().areKitty())) {
            return KITTY;
        } else if (terminal.sixel()) {
            return SIXEL;
        }
        return switch (terminal.finestBlocks()) {
            case OCTANTS -> OCTANTS;
            case SEXTANTS -> SEXTANTS;
            case HALVES -> BLOCKS;
        };
    }

    /** Whether the picture is made of characters. */
    public boolean isBlocks() {
        return this == OCTANTS || this == SEXTANTS || this == BLOCKS;
    }

    /** The characters of a way that {@link #isBlocks}. */
    BlockShape blockShape() {
        return this == OCTANTS ? BlockShape.OCTANTS : this == SEXTANTS ? BlockShape.SEXTANTS : BlockShape.HALVES;
    }
}
