package sixelboy.core.cpu;

import sixelboy.core.base.StateStream;

/** The CPU's registers. The 8-bit ones are numbered as opcodes number them. */
public sealed class RegisterFile extends Alu permits Cpu {
    public static final int B = 0;
    public static final int C = 1;
    public static final int D = 2;
    public static final int E = 3;
    public static final int H = 4;
    public static final int L = 5;
    public static final int A = 7;

    public int sp;
    public int pc;

    private final byte[] bytes = new byte[8];

    /** The pair in bits 4 and 5 of an opcode, named by its high register. */
    static int pairIn(int opcode) {
        return opcode >> 3 & 6;
    }

    /** Whether those bits name SP, or for the stack AF. */
    static boolean namesLastPair(int opcode) {
        return (opcode & 0x30) == 0x30;
    }

    /** Only the low three bits of {@code register} count. */
    public int get(int register) {
        return bytes[register & 7] & 0xFF;
    }

    void set(int register, int value) {
        bytes[register & 7] = (byte) value;
    }

    /** BC, DE or HL, named by its high register. */
    public int pair(int high) {
        return (bytes[high + 1] & 0xFF) | (bytes[high] & 0xFF) << 8;
    }

    public void setPair(int high, int value) {
        bytes[high + 1] = (byte) value;
        bytes[high] = (byte) (value >> 8);
    }

    int a() {
        return bytes[A] & 0xFF;
    }

    void setA(int value) {
        bytes[A] = (byte) value;
    }

    int hl() {
        return pair(H);
    }

    public int af() {
        return a() << 8 | flags();
    }

    public void setAf(int value) {
        setA(value >> 8);
        setFlags(value);
    }

    public void transfer(StateStream state) {
        setAf(state.u16(af()));
        for (int high = B; high <= H; high += 2) {
            setPair(high, state.u16(pair(high)));
        }
        sp = state.u16(sp);
        pc = state.u16(pc);
    }
}
