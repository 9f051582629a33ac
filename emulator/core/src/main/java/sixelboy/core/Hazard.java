package sixelboy.core;

/** An access that does not do what a programmer would expect of it. */
public enum Hazard {
    LOCKED_VIDEO_RAM,
    LOCKED_OAM,
    LOCKED_PALETTES,
    LCD_OFF_OUTSIDE_VBLANK,
    /** OAM DMA holds the bus, or OAM. */
    BUS_DURING_DMA,
    /** A DMG's CPU puts an address in OAM on the bus during the scan. */
    OAM_CORRUPTION,
    /** The selected bank of ROM or cartridge RAM is past the last one. */
    MISSING_BANK,
    DISABLED_CARTRIDGE_RAM
}
