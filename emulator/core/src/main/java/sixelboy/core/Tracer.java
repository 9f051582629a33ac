package sixelboy.core;

/**
 * Follows the CPU, instruction by instruction; see {@link Debugger#trace}. It may look at the console, but must neither
 * run nor change it. Of a boot ROM it is told only through {@link #beforeBootInstruction}.
 */
public interface Tracer {
    /**
     * Called before each instruction of the game.
     *
     * @param step the same object each time
     */
    void beforeInstruction(Step step);

    /**
     * Called before each instruction of a boot ROM.
     *
     * @param step the same object each time
     */
    default void beforeBootInstruction(Step step) {}

    /**
     * Called when the CPU is about to run an interrupt's first instruction.
     *
     * @param step the same object each time
     * @param returnAddress the address that the CPU has pushed
     */
    default void onInterrupt(Step step, int returnAddress) {}

    /**
     * Called when the instruction that was announced last, or the fetch after it, has met a hazard.
     *
     * @param hazard what went wrong
     * @param address where the access went
     */
    default void onHazard(Hazard hazard, int address) {}
}
