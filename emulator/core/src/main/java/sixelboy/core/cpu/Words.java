package sixelboy.core.cpu;

import static sixelboy.core.cpu.RegisterFile.H;

/** The 16-bit loads and arithmetic, and the stack. P is BC, DE or HL, and N an immediate. */
final class Words {
    static final Instruction LOAD_P_N = new Instruction(3) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setPair(pairIn(opcode), cpu.wordOperand(at));
            return cpu.finish(3, pc + 3);
        }
    };

    static final Instruction LOAD_SP_N = new Instruction(3) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.sp = cpu.wordOperand(at);
            return cpu.finish(3, pc + 3);
        }
    };

    static final Instruction LOAD_SP_HL = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.sp = cpu.hl();
            cpu.driveAddressLines(cpu.sp, 1);
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction LOAD_HL_SP_N = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setPair(H, cpu.offsetStackPointer(cpu.sp, cpu.operand(at)));
            return cpu.finish(3, pc + 2);
        }
    };

    static final Instruction STORE_SP = new Instruction(3) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            int address = cpu.wordOperand(at);
            cpu.write(address, cpu.sp & 0xFF, 3);
            cpu.write((address + 1) & 0xFFFF, cpu.sp >> 8, 4);
            return cpu.finish(5, pc + 3);
        }
    };

    static final Instruction COUNT_P = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setPair(pairIn(opcode), count(cpu, opcode, cpu.pair(pairIn(opcode))));
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction COUNT_SP = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.sp = count(cpu, opcode, cpu.sp);
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction ADD_HL = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setPair(H, cpu.add16(cpu.hl(), pairIn(opcode) == LAST_PAIR ? cpu.sp : cpu.pair(pairIn(opcode))));
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction ADD_SP_N = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.sp = cpu.offsetStackPointer(cpu.sp, cpu.operand(at));
            return cpu.finish(4, pc + 2);
        }
    };

    static final Instruction PUSH = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.push(pairIn(opcode) == LAST_PAIR ? cpu.af() : cpu.pair(pairIn(opcode)), 1);
            return cpu.finish(4, pc + 1);
        }
    };

    static final Instruction POP = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            int value = cpu.pop(1);
            if (pairIn(opcode) == LAST_PAIR) {
                cpu.setAf(value);
            } else {
                cpu.setPair(pairIn(opcode), value);
            }
            return cpu.finish(3, pc + 1);
        }
    };

    private Words() {}

    private static int count(Cpu cpu, int opcode, int value) {
        cpu.driveAddressLines(value, 1);
        return (value + 1 - (opcode >> 2 & 2)) & 0xFFFF;
    }
}
