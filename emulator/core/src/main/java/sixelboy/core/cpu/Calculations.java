package sixelboy.core.cpu;

/** The 8-bit arithmetic, logic and bit instructions. R is a register, N an immediate, M the byte at HL. */
final class Calculations {
    private static final int MEMORY_OPERAND = 6;

    static final Instruction OPERATE_R = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.operate(opcode, cpu.a(), cpu.get(opcode)));
            return cpu.finish(1, pc + 1);
        }
    };

    static final Instruction OPERATE_N = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.operate(opcode, cpu.a(), cpu.operand(at)));
            return cpu.finish(2, pc + 2);
        }
    };

    static final Instruction OPERATE_M = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.operate(opcode, cpu.a(), cpu.read(cpu.hl(), 1)));
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction COUNT_R = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.set(opcode >> 3, cpu.count(opcode, cpu.get(opcode >> 3)));
            return cpu.finish(1, pc + 1);
        }
    };

    static final Instruction COUNT_M = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.write(cpu.hl(), cpu.count(opcode, cpu.read(cpu.hl(), 1)), 2);
            return cpu.finish(3, pc + 1);
        }
    };

    static final Instruction ROTATE_A = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.rotateA(opcode, cpu.a()));
            return cpu.finish(1, pc + 1);
        }
    };

    static final Instruction ADJUST = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.adjust(opcode, cpu.a()));
            return cpu.finish(1, pc + 1);
        }
    };

    static final Instruction PREFIXED = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            int operation = cpu.operand(at);
            if ((operation & 7) != MEMORY_OPERAND) {
                cpu.set(operation, cpu.prefixed(operation, cpu.get(operation)));
                return cpu.finish(2, pc + 2);
            }
            int value = cpu.prefixed(operation, cpu.read(cpu.hl(), 2));
            boolean onlyTests = operation >> 6 == 1;
            if (!onlyTests) {
                cpu.write(cpu.hl(), value, 3);
            }
            return cpu.finish(onlyTests ? 3 : 4, pc + 2);
        }
    };

    private Calculations() {}
}
