package sixelboy.core.base;

/**
 * The parts of a state, one for each unit. When what a unit's {@code transfer} stores changes, its version here goes
 * up, and {@code transfer} goes on reading the earlier ones by {@link StateStream#version}.
 */
public enum Section {
    CPU("CPU ", 1),
    DIVIDER("DIV ", 1),
    INTERRUPTS("IRQ ", 1),
    TIMER("TIMR", 1),
    SERIAL("LINK", 1),
    JOYPAD("JOYP", 1),
    PORTS("PORT", 1),
    HDMA("HDMA", 1),
    CARTRIDGE("CART", 2),
    MEMORY("WRAM", 1),
    PPU("PPU ", 1),
    APU("APU ", 2),
    /** Sound that is made but not yet delivered. No game can tell, so files no longer hold it. */
    RESAMPLER("RSMP", 1),
    /** Input that waits for its moment. Whoever loads a file gives the input anew. */
    LATE_BUTTONS("LATE", 1),
    /** Only a Super Game Boy has it. */
    SGB("SGB ", 1),
    /** Only a console with a printer has it. It comes last, so that one without can read the snapshot. */
    PRINTER("PRNT", 1);

    private final String tag;
    private final int version;

    Section(String tag, int version) {
        this.tag = tag;
        this.version = version;
    }

    /** Four letters that name the section in a file. */
    public String tag() {
        return tag;
    }

    /** The version that is written. */
    public int version() {
        return version;
    }

    public boolean isOptional() {
        return this == SGB || this == PRINTER;
    }

    public boolean isInFiles() {
        return this != RESAMPLER && this != LATE_BUTTONS;
    }
}
