package sixelboy.terminal.input;

import java.util.BitSet;

/** The real keyboard, where the window system lets us look at it. Keys are numbered by their scan codes. */
public interface Keyboard {
    /** The keys that give this character or have this name in the user's layout. */
    BitSet find(Key key);

    /** Whether the numbers are those of a PC keyboard, so that they tell where a key is. */
    boolean tellsPositions();

    /** Fills in the keys that are down, and returns true, if our window has the focus. */
    boolean read(BitSet down);
}
