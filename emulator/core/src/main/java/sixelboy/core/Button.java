package sixelboy.core;

import java.util.Objects;

/** The eight buttons, in the order of their bits in {@link GameBoy#setButtons}. */
public enum Button {
    RIGHT(0x01),
    LEFT(0x02),
    UP(0x04),
    DOWN(0x08),
    A(0x10),
    B(0x20),
    SELECT(0x40),
    START(0x80);

    /** A Super Game Boy reads up to this many pads. */
    public static final int PADS = 4;

    private final int mask;

    Button(int mask) {
        this.mask = mask;
    }

    /** This button's bit. */
    public int mask() {
        return mask;
    }

    /** This button's bit on one of a Super Game Boy's pads, counted from 0. Each pad has a byte. */
    public int mask(int pad) {
        return mask << (Byte.SIZE * Objects.checkIndex(pad, PADS));
    }
}
