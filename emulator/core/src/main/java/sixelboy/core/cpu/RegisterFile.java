package sixelboy.core.cpu;

import sixelboy.core.base.StateStream;

/** The CPU's registers. The 8-bit ones are numbered as opcodes number them. */
public final class RegisterFile {
    public static final int B = 0;
    public static final int C = 1;
    public static final int D = 2;
    public static final int E = 3;
    public static final int H = 4;
    public static final int L = 5;
    public static final int A = 7;

    final int[] bytes = new int[8];
    final Alu alu = new Alu();
    public int sp;
    public int pc;

    public int get(int register) {
        return bytes[register];
    }

    /** BC, DE or HL, named by its high register. */
    public int pair(int high) {
        return bytes[high] << 8 | bytes[high + 1];
    }

    public void setPair(int high, int value) {
        bytes[high] = value >> 8 & 0xFF;
        bytes[high + 1] = value & 0xFF;
    }

    public int af() {
        return bytes[A] << 8 | alu.flags();
    }

    public void setAf(int value) {
        bytes[A] = value >> 8;
        alu.setFlags(value);
    }

    void transfer(StateStream state) {
        setAf(state.u16(af()));
        for (int high = B; high <= H; high += 2) {
            setPair(high, state.u16(pair(high)));
        }
        sp = state.u16(sp);
        pc = state.u16(pc);
    }
}
