package sixelboy.core;

import sixelboy.core.base.Chipset;

/** The consoles that can be emulated. */
public enum Model {
    /** The original Game Boy, CPU revision B or C. */
    DMG(new Chipset(false, 'B')),
    /** The Game Boy Color, CPU revision E. */
    CGB(new Chipset(true, 'E')),
    /** The Game Boy Color, CPU revision C. */
    CGB_C(new Chipset(true, 'C'));

    @SuppressWarnings("ImmutableEnumChecker")
    final Chipset chipset;

    Model(Chipset chipset) {
        this.chipset = chipset;
    }
}
