package sixelboy.core.cpu;

/**
 * Arithmetic and the flags. Flags are kept as they fall out of a sum, and put in order only when F is read. The CPU
 * extends this, so that an instruction reaches the flags without following a pointer.
 */
sealed class Alu permits RegisterFile {
    private static final int HALF_CARRY = 0x010;
    private static final int CARRY = 0x100;
    private static final int SUBTRACT = 0x200;

    /** Z is set when this is 0. */
    private int result;

    /** H, C and N. A sum XOR its operands has H and C in these very bits. */
    private int carries;

    int flags() {
        return (result == 0 ? 0x80 : 0) | (carries & SUBTRACT) >> 3 | (carries & HALF_CARRY) << 1 | carry() << 4;
    }

    void setFlags(int flags) {
        result = ~flags & 0x80;
        carries = (flags & 0x40) << 3 | (flags & 0x20) >> 1 | (flags & 0x10) << 4;
    }

    /** The condition in bits 3 and 4 of a jump, call or return: NZ, Z, NC or C. */
    public boolean holds(int opcode) {
        int flag = (opcode & 0x10) == 0 ? (result - 1) >>> 31 : carry();
        return flag == (opcode >> 3 & 1);
    }

    int carry() {
        return carries >> 8 & 1;
    }

    /** ADD, or with bit 3 of the opcode ADC. */
    int add(int opcode, int a, int operand) {
        int sum = a + operand + (carry() & opcode >> 3);
        return outcome(sum & 0xFF, a ^ operand ^ sum);
    }

    int subtract(int a, int operand, int borrow) {
        int difference = a - operand - borrow;
        return outcome(difference & 0xFF, (a ^ operand ^ difference) | SUBTRACT);
    }

    /** The operation in bits 3 to 5 of the opcode. Returns the new A. */
    int operate(int opcode, int a, int operand) {
        int operation = opcode >> 3 & 7;
        if (operation < 4) {
            return operation < 2 ? add(opcode, a, operand) : subtract(a, operand, carry() & operation);
        }
        return switch (operation) {
            case 4 -> outcome(a & operand, HALF_CARRY);
            case 5 -> outcome(a ^ operand, 0);
            case 6 -> outcome(a | operand, 0);
            default -> {
                subtract(a, operand, 0);
                yield a;
            }
        };
    }

    /** INC or DEC, as bit 0 of the opcode says. */
    int count(int opcode, int value) {
        int down = opcode & 1;
        int counted = (value + 1 - 2 * down) & 0xFF;
        return outcome(counted, (carries & CARRY) | ((value ^ counted) & HALF_CARRY) | down * SUBTRACT);
    }

    int add16(int hl, int operand) {
        int sum = hl + operand;
        carries = (hl ^ operand ^ sum) >> 8;
        return sum & 0xFFFF;
    }

    int offsetStackPointer(int sp, int offset) {
        int sum = sp + (byte) offset;
        outcome(1, (sp ^ (byte) offset ^ sum) & (HALF_CARRY | CARRY));
        return sum & 0xFFFF;
    }

    /** The instruction after a CB prefix. Returns the operand's new value. */
    int prefixed(int opcode, int value) {
        if (opcode < 0x40) {
            return shift(opcode, value);
        }
        int bit = 1 << (opcode >> 3 & 7);
        if (opcode < 0x80) {
            outcome(value & bit, (carries & CARRY) | HALF_CARRY);
            return value;
        }
        return opcode < 0xC0 ? value & ~bit : value | bit;
    }

    /** RLCA, RRCA, RLA and RRA are the first four prefixed shifts, but always clear Z. */
    int rotateA(int opcode, int a) {
        int rotated = shift(opcode, a);
        result = 1;
        return rotated;
    }

    private int shift(int opcode, int value) {
        int lowBitOut = (value & 1) << 8;
        int shifted = switch (opcode >> 3) {
            case 0 -> value << 1 | value >> 7;
            case 1 -> lowBitOut | lowBitOut >> 1 | value >> 1;
            case 2 -> value << 1 | carry();
            case 3 -> lowBitOut | carry() << 7 | value >> 1;
            case 4 -> value << 1;
            case 5 -> lowBitOut | (value & 0x80) | value >> 1;
            case 6 -> (value << 4 | value >> 4) & 0xFF;
            default -> lowBitOut | value >> 1;
        };
        return outcome(shifted & 0xFF, shifted & CARRY);
    }

    /** DAA, CPL, SCF or CCF. Returns the new A. */
    int adjust(int opcode, int a) {
        switch (opcode) {
            case 0x27 -> {
                return decimalAdjust(a);
            }
            case 0x2F -> {
                carries |= SUBTRACT | HALF_CARRY;
                return a ^ 0xFF;
            }
            case 0x37 -> carries = CARRY;
            default -> carries = ~carries & CARRY;
        }
        return a;
    }

    private int decimalAdjust(int a) {
        boolean added = (carries & SUBTRACT) == 0;
        boolean low = (carries & HALF_CARRY) != 0 || (added && (a & 0x0F) > 9);
        boolean high = carry() != 0 || (added && a > 0x99);
        int correction = (low ? 0x06 : 0) | (high ? 0x60 : 0);
        return outcome((added ? a + correction : a - correction) & 0xFF, (carries & SUBTRACT) | (high ? CARRY : 0));
    }

    private int outcome(int result, int carries) {
        this.result = result;
        this.carries = carries;
        return result;
    }
}
