package sixelboy.core.sgb;

import java.util.List;

/** What MASK_EN shows in place of the game, which hides a transfer behind it. */
enum Mask {
    NONE,
    /** The last picture. */
    FREEZE,
    BLACK,
    BACKDROP;

    /** By their numbers in the command, and in a state. */
    static final List<Mask> CODES = List.of(NONE, FREEZE, BLACK, BACKDROP);
}
