package sixelboy.core;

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

    private final int mask;

    Button(int mask) {
        this.mask = mask;
    }

    /** This button's bit. */
    public int mask() {
        return mask;
    }
}
