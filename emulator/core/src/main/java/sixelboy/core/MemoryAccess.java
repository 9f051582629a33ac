package sixelboy.core;

/**
 * A read or write that a watchpoint has seen. Places are as in {@link Step}.
 *
 * @param place the byte's place
 * @param isWrite whether it was written, and not read
 * @param before what the byte held
 * @param value what was written; for a read, the same as {@code before}
 * @param by the place of the instruction that made it, or that an interrupt came before
 * @param byInterrupt whether an interrupt made it, by pushing its return address
 * @param clock when that instruction or interrupt began
 */
public record MemoryAccess(
        int place, boolean isWrite, int before, int value, int by, boolean byInterrupt, long clock) {}
