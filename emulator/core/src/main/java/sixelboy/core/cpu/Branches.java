package sixelboy.core.cpu;

/** Jumps, calls and returns, and the instructions that control the CPU itself. */
final class Branches {
    private static final int JUMP_RELATIVE_ALWAYS = 0x18;

    static final Instruction JUMP_RELATIVE = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            if (opcode != JUMP_RELATIVE_ALWAYS && !cpu.holds(opcode)) {
                return cpu.finish(2, pc + 2);
            }
            return jump(cpu, 3, pc, pc + 2 + (byte) cpu.operand(at), at);
        }
    };

    static final Instruction JUMP = new Instruction(3) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            return isTaken(cpu, opcode) ? jump(cpu, 4, pc, cpu.wordOperand(at), at) : cpu.finish(3, pc + 3);
        }
    };

    static final Instruction JUMP_HL = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            return cpu.finish(1, cpu.hl());
        }
    };

    static final Instruction CALL = new Instruction(3) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            if (!isTaken(cpu, opcode)) {
                return cpu.finish(3, pc + 3);
            }
            int target = cpu.wordOperand(at);
            cpu.push(pc + 3, 3);
            return cpu.finish(6, target);
        }
    };

    static final Instruction RESTART = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.push(pc + 1, 1);
            return cpu.finish(4, opcode & 0x38);
        }
    };

    static final Instruction RETURN = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            return cpu.finish(4, cpu.pop(1));
        }
    };

    static final Instruction RETURN_IF = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            return cpu.holds(opcode) ? cpu.finish(5, cpu.pop(2)) : cpu.finish(2, pc + 1);
        }
    };

    static final Instruction RETURN_FROM_INTERRUPT = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.enableInterrupts();
            return RETURN.run(cpu, opcode, pc, at);
        }
    };

    static final Instruction NOP = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            return cpu.finish(1, pc + 1);
        }
    };

    /** DI, EI, HALT, STOP and the illegal opcodes. */
    static final Instruction CONTROL = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            switch (opcode) {
                case 0xF3 -> cpu.disableInterrupts();
                case 0xFB -> cpu.enableInterruptsSoon();
                case 0x76 -> cpu.leave(Cpu.Exit.HALT);
                case 0x10 -> cpu.leave(Cpu.Exit.STOP);
                default -> cpu.leave(Cpu.Exit.ILLEGAL_OPCODE);
            }
            return cpu.finish(1, pc + 1);
        }
    };

    /** Stands in for an opcode that may have a breakpoint. */
    static final Instruction TRAP = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.leave(Cpu.Exit.TRAP);
            return pc;
        }
    };

    private Branches() {}

    private static boolean isTaken(Cpu cpu, int opcode) {
        return (opcode & 1) != 0 || cpu.holds(opcode);
    }

    private static int jump(Cpu cpu, int cycles, int pc, int target, int at) {
        cpu.finish(cycles, target);
        if (target <= pc) {
            cpu.idleLoops.jumpedBack(pc, target, at);
        }
        return target;
    }
}
