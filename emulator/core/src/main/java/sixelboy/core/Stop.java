package sixelboy.core;

/** Why the machine stopped running. */
public enum Stop {
    /** A frame is complete. */
    FRAME,
    /** The next instruction has a breakpoint. Running again executes it. */
    BREAKPOINT,
    /** The requested time has come. */
    TIME
}
