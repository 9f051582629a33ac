package sixelboy.core.base;

/**
 * What the units need to know of a model of console.
 *
 * @param revision the letter that ends the name of its CPU chip
 * @param isSgb whether its buttons come from a SNES, and its picture goes there
 */
public record Chipset(boolean isCgb, char revision, boolean isSgb) {
    /** A CGB before revision D. */
    public boolean isEarlyCgb() {
        return isCgb && revision < 'D';
    }

    public boolean isLateCgb() {
        return isCgb && revision >= 'D';
    }
}
