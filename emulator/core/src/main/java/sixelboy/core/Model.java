package sixelboy.core;

/** The consoles that can be emulated. */
public enum Model {
    /** The original Game Boy, CPU revision B or C. */
    DMG,
    /** The Game Boy Color, CPU revision E. */
    CGB,
    /** The Game Boy Color, CPU revision C. */
    CGB_C
}
