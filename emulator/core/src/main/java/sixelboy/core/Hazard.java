package sixelboy.core;

/** An access that does not do what a programmer would expect of it. */
public enum Hazard {
    /** Video RAM is out of reach while a line is drawn. */
    LOCKED_VIDEO_RAM,
    /** OAM is out of reach while it is scanned and while a line is drawn. */
    LOCKED_OAM,
    /** A CGB's palettes are out of reach while a line is drawn. */
    LOCKED_PALETTES,
    /** The LCD is switched off in mid-picture, which can harm a real one. */
    LCD_OFF_OUTSIDE_VBLANK,
    /** OAM DMA holds the bus, or OAM. */
    BUS_DURING_DMA,
    /** A DMG's CPU puts an address in OAM on the bus during the scan. */
    OAM_CORRUPTION,
    /** The selected bank of ROM or cartridge RAM is past the last one. */
    MISSING_BANK,
    /** Cartridge RAM has not been enabled. */
    DISABLED_CARTRIDGE_RAM
}
