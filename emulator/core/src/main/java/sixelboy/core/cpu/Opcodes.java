package sixelboy.core.cpu;

/** Which opcode is which instruction. */
final class Opcodes {
    private static final Instruction[] INSTRUCTIONS = new Instruction[256];

    static {
        for (int opcode = 0; opcode < INSTRUCTIONS.length; opcode++) {
            INSTRUCTIONS[opcode] = opcode >= 0x40 && opcode < 0xC0 ? decodeRegular(opcode) : decodeOther(opcode);
        }
    }

    private Opcodes() {}

    static Instruction decode(int opcode) {
        return INSTRUCTIONS[opcode];
    }

    private static Instruction decodeRegular(int opcode) {
        boolean fromMemory = (opcode & 7) == 6;
        if (opcode >= 0x70 && opcode < 0x78) {
            return fromMemory ? Branches.CONTROL : Loads.M_R;
        }
        if (opcode < 0x80) {
            return fromMemory ? Loads.R_M : Loads.R_R;
        }

        return fromMemory ? Calculations.OPERATE_M : Calculations.OPERATE_R;
    }

    private static Instruction decodeOther(int opcode) {
        return switch (opcode) {
            case 0x06, 0x0E, 0x16, 0x1E, 0x26, 0x2E, 0x3E -> Loads.R_N;
            case 0x36 -> Loads.M_N;
            case 0x2A, 0x3A -> Loads.A_STEPPING;
            case 0x22, 0x32 -> Loads.STEPPING_A;
            case 0x0A, 0x1A -> Loads.A_P;
            case 0x02, 0x12 -> Loads.P_A;
            case 0xF0 -> Loads.A_HIGH_N;
            case 0xE0 -> Loads.HIGH_N_A;
            case 0xF2 -> Loads.A_HIGH_C;
            case 0xE2 -> Loads.HIGH_C_A;
            case 0xFA -> Loads.A_ABSOLUTE;
            case 0xEA -> Loads.ABSOLUTE_A;
            case 0xC6, 0xCE, 0xD6, 0xDE, 0xE6, 0xEE, 0xF6, 0xFE -> Calculations.OPERATE_N;
            case 0x04, 0x0C, 0x14, 0x1C, 0x24, 0x2C, 0x3C -> Calculations.COUNT_R;
            case 0x05, 0x0D, 0x15, 0x1D, 0x25, 0x2D, 0x3D -> Calculations.COUNT_R;
            case 0x34, 0x35 -> Calculations.COUNT_M;
            case 0x07, 0x0F, 0x17, 0x1F -> Calculations.ROTATE_A;
            case 0x27, 0x2F, 0x37, 0x3F -> Calculations.ADJUST;
            case 0xCB -> Calculations.PREFIXED;
            case 0x01, 0x11, 0x21 -> Words.LOAD_P_N;
            case 0x31 -> Words.LOAD_SP_N;
            case 0xF9 -> Words.LOAD_SP_HL;
            case 0xF8 -> Words.LOAD_HL_SP_N;
            case 0x08 -> Words.STORE_SP;
            case 0x03, 0x13, 0x23, 0x0B, 0x1B, 0x2B -> Words.COUNT_P;
            case 0x33, 0x3B -> Words.COUNT_SP;
            case 0x09, 0x19, 0x29, 0x39 -> Words.ADD_HL;
            case 0xE8 -> Words.ADD_SP_N;
            case 0xC5, 0xD5, 0xE5, 0xF5 -> Words.PUSH;
            case 0xC1, 0xD1, 0xE1, 0xF1 -> Words.POP;
            case 0x18, 0x20, 0x28, 0x30, 0x38 -> Branches.JUMP_RELATIVE;
            case 0xC3, 0xC2, 0xCA, 0xD2, 0xDA -> Branches.JUMP;
            case 0xE9 -> Branches.JUMP_HL;
            case 0xCD, 0xC4, 0xCC, 0xD4, 0xDC -> Branches.CALL;
            case 0xC7, 0xCF, 0xD7, 0xDF, 0xE7, 0xEF, 0xF7, 0xFF -> Branches.RESTART;
            case 0xC9 -> Branches.RETURN;
            case 0xC0, 0xC8, 0xD0, 0xD8 -> Branches.RETURN_IF;
            case 0xD9 -> Branches.RETURN_FROM_INTERRUPT;
            case 0x00 -> Branches.NOP;
            default -> Branches.CONTROL;
        };
    }
}
