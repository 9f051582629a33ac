package sixelboy.core;

import sixelboy.core.base.Chipset;

/** Lets the tests of a unit, in its own package, name a model. */
public final class Chipsets {
    private Chipsets() {}

    public static Chipset of(Model model) {
        return model.chipset;
    }
}
