package sixelboy.core;

/** How exactly a state was loaded. BESS is good for play, but holds no picture and no fine timing. */
public enum StateFit {
    /** The machine goes on exactly as the one that made the state did. */
    EXACT,
    /** The state is in the BESS format: another emulator's, or one of ours from when its ROM ran with a wrong mapper. */
    FOREIGN,
    /** The state is Sixelboy's, but its exact part is in a later version's format, so its BESS part was loaded. */
    FALLBACK
}
