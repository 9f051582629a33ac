package sixelboy.core.cpu;

/**
 * One form of instruction, shared by the opcodes that differ only in their register, condition or operation.
 *
 * <p>Each form is a class so that HotSpot compiles it alone. One large switch passes the inlining limit, has what its
 * cases share computed before every dispatch, and is compiled again whenever a game first takes a new branch.
 */
abstract class Instruction {
    /** The place of SP or AF among the pairs. */
    static final int LAST_PAIR = 6;

    /** In bytes, with the opcode. */
    final int length;

    Instruction(int length) {
        this.length = length;
    }

    /**
     * Makes the instruction's accesses, each in its M-cycle (the opcode's fetch is 0), then spends its time.
     *
     * @param at where in the memory array the instruction lies
     * @return the next instruction's address, before it wraps
     */
    abstract int run(Cpu cpu, int opcode, int pc, int at);

    /** The pair in bits 4 and 5, named by its high register. */
    static int pairIn(int opcode) {
        return opcode >> 3 & 6;
    }
}
