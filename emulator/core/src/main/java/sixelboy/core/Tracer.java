package sixelboy.core;

/**
 * Follows the CPU, instruction by instruction; see {@link Debugger#trace}. It may look at the console, but must neither
 * run nor change it. Of a boot ROM it is told only through {@link #beforeBootInstruction}.
 */
public interface Tracer {
    /** The step is the same object each time. */
    void beforeInstruction(Step step);

    default void beforeBootInstruction(Step step) {}

    /** The CPU has pushed this address, and is about to run an interrupt's first instruction. */
    default void onInterrupt(Step step, int returnAddress) {}

    /** The instruction that was announced last, or the fetch after it, has met a hazard at this address. */
    default void onHazard(Hazard hazard, int address) {}
}
