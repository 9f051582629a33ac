package sixelboy.core.cpu;

/**
 * The instruction forms, and which opcodes have each. They are numbers, not an enum, because the interpreter switches
 * on one for every instruction. R is a register, N an immediate, M the byte at HL, P a register pair.
 */
final class Forms {
    static final int LOAD_R_R = 0;
    static final int LOAD_R_N = 1;
    static final int LOAD_R_M = 2;
    static final int LOAD_M_R = 3;
    static final int LOAD_A_STEPPING = 4;
    static final int STORE_A_STEPPING = 5;
    static final int LOAD_A_P = 6;
    static final int STORE_A_P = 7;
    static final int LOAD_A_HIGH = 8;
    static final int STORE_A_HIGH = 9;
    static final int LOAD_A_ABSOLUTE = 10;
    static final int STORE_A_ABSOLUTE = 11;
    static final int ALU_R = 12;
    static final int ALU_N = 13;
    static final int ALU_M = 14;
    static final int COUNT_R = 15;
    static final int JUMP_RELATIVE_IF = 16;
    static final int JUMP_RELATIVE = 17;
    static final int JUMP = 18;
    static final int CALL = 19;
    static final int RETURN = 20;
    static final int LOAD_P_N = 21;
    static final int COUNT_P = 22;
    static final int ADD_HL_P = 23;
    static final int PUSH = 24;
    static final int POP = 25;
    static final int PREFIX = 26;
    static final int ROTATE_A = 27;
    static final int OFFSET_SP = 28;
    static final int NOP = 29;

    /** Everything that programs use seldom. */
    static final int RARE = 30;

    /** Not an instruction: stands in for the form of an opcode that may have a breakpoint. */
    static final int TRAP = 31;

    private Forms() {}

    static byte[] table() {
        var forms = new byte[256];
        for (int opcode = 0; opcode < forms.length; opcode++) {
            forms[opcode] = (byte) formOf(opcode);
        }
        return forms;
    }

    private static int formOf(int opcode) {
        boolean fromMemory = (opcode & 7) == 6;
        boolean toMemory = (opcode >> 3 & 7) == 6;
        if (opcode >= 0x40 && opcode < 0x80) {
            if (toMemory) {
                return fromMemory ? RARE : LOAD_M_R;
            }
            return fromMemory ? LOAD_R_M : LOAD_R_R;
        }
        if (opcode >= 0x80 && opcode < 0xC0) {
            return fromMemory ? ALU_M : ALU_R;
        }
        return switch (opcode) {
            case 0x00 -> NOP;
            case 0x06, 0x0E, 0x16, 0x1E, 0x26, 0x2E, 0x3E -> LOAD_R_N;
            case 0x2A, 0x3A -> LOAD_A_STEPPING;
            case 0x22, 0x32 -> STORE_A_STEPPING;
            case 0x0A, 0x1A -> LOAD_A_P;
            case 0x02, 0x12 -> STORE_A_P;
            case 0xF0, 0xF2 -> LOAD_A_HIGH;
            case 0xE0, 0xE2 -> STORE_A_HIGH;
            case 0xFA -> LOAD_A_ABSOLUTE;
            case 0xEA -> STORE_A_ABSOLUTE;
            case 0xC6, 0xCE, 0xD6, 0xDE, 0xE6, 0xEE, 0xF6, 0xFE -> ALU_N;
            case 0x04, 0x0C, 0x14, 0x1C, 0x24, 0x2C, 0x3C, 0x05, 0x0D, 0x15, 0x1D, 0x25, 0x2D, 0x3D -> COUNT_R;
            case 0x20, 0x28, 0x30, 0x38 -> JUMP_RELATIVE_IF;
            case 0x18 -> JUMP_RELATIVE;
            case 0xC3, 0xC2, 0xCA, 0xD2, 0xDA -> JUMP;
            case 0xCD, 0xC4, 0xCC, 0xD4, 0xDC -> CALL;
            case 0xC9, 0xC0, 0xC8, 0xD0, 0xD8 -> RETURN;
            case 0x01, 0x11, 0x21 -> LOAD_P_N;
            case 0x03, 0x13, 0x23, 0x0B, 0x1B, 0x2B -> COUNT_P;
            case 0x09, 0x19, 0x29, 0x39 -> ADD_HL_P;
            case 0xC5, 0xD5, 0xE5, 0xF5 -> PUSH;
            case 0xC1, 0xD1, 0xE1, 0xF1 -> POP;
            case 0xCB -> PREFIX;
            case 0x07, 0x0F, 0x17, 0x1F -> ROTATE_A;
            case 0xE8, 0xF8 -> OFFSET_SP;
            default -> RARE;
        };
    }
}
