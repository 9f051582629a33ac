package sixelboy.core.base;

/** The chips whose differences are modelled. */
public enum Revision {
    DMG,
    CGB_C,
    CGB_E;

    public boolean isCgb() {
        return this != DMG;
    }
}
