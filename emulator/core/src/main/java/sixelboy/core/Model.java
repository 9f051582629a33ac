package sixelboy.core;

import sixelboy.core.base.Chipset;

/** The consoles that can be emulated. */
public enum Model {
    /** The original Game Boy, CPU revision B or C. */
    DMG(new Chipset(false, 'B', false)),
    /** The Game Boy Color, CPU revision E. */
    CGB(new Chipset(true, 'E', false)),
    /** The Game Boy Color, CPU revision C. */
    CGB_C(new Chipset(true, 'C', false)),
    /** The Super Game Boy 2, at the level of its commands. It has the DMG's clock. */
    SGB(new Chipset(false, 'B', true));

    @SuppressWarnings("ImmutableEnumChecker")
    final Chipset chipset;

    Model(Chipset chipset) {
        this.chipset = chipset;
    }
}
