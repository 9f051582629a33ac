package sixelboy.core;

import java.util.Objects;

/** The eight buttons, in the order of their bits in {@link GameBoy#setButtons}. */
public enum Button {
    /** Right on the direction pad. */
    RIGHT(0x01),
    /** Left on the direction pad. */
    LEFT(0x02),
    /** Up on the direction pad. */
    UP(0x04),
    /** Down on the direction pad. */
    DOWN(0x08),
    /** The right one of the two round buttons. */
    A(0x10),
    /** The left one of the two round buttons. */
    B(0x20),
    /** The left one of the two flat buttons. */
    SELECT(0x40),
    /** The right one of the two flat buttons. */
    START(0x80);

    /** A Super Game Boy reads up to this many pads. */
    public static final int PADS = 4;

    private final int mask;

    Button(int mask) {
        this.mask = mask;
    }

    /** {@return this button's bit} */
    public int mask() {
        return mask;
    }

    /**
     * {@return this button's bit on one of a Super Game Boy's pads} Each pad has a byte.
     *
     * @param pad from 0 to 3
     */
    public int mask(int pad) {
        return mask << (Byte.SIZE * Objects.checkIndex(pad, PADS));
    }
}
