package sixelboy.core.cpu;

import static sixelboy.core.cpu.RegisterFile.C;
import static sixelboy.core.cpu.RegisterFile.H;

/** The 8-bit loads. R is a register, N an immediate, M the byte at HL, P the byte at BC or DE. */
final class Loads {
    static final Instruction R_R = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.set(opcode >> 3, cpu.get(opcode));
            return cpu.finish(1, pc + 1);
        }
    };

    static final Instruction R_N = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.set(opcode >> 3, cpu.operand(at));
            return cpu.finish(2, pc + 2);
        }
    };

    static final Instruction R_M = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.set(opcode >> 3, cpu.read(cpu.hl(), 1));
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction M_R = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.write(cpu.hl(), cpu.get(opcode), 1);
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction M_N = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.write(cpu.hl(), cpu.operand(at), 2);
            return cpu.finish(3, pc + 2);
        }
    };

    static final Instruction A_STEPPING = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.readStepping(stepHl(cpu, opcode), 1));
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction STEPPING_A = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.write(stepHl(cpu, opcode), cpu.a(), 1);
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction A_P = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.read(cpu.pair(pairIn(opcode)), 1));
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction P_A = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.write(cpu.pair(pairIn(opcode)), cpu.a(), 1);
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction A_HIGH_N = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.read(0xFF00 | cpu.operand(at), 2));
            return cpu.finish(3, pc + 2);
        }
    };

    static final Instruction HIGH_N_A = new Instruction(2) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.write(0xFF00 | cpu.operand(at), cpu.a(), 2);
            return cpu.finish(3, pc + 2);
        }
    };

    static final Instruction A_HIGH_C = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.read(0xFF00 | cpu.get(C), 1));
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction HIGH_C_A = new Instruction(1) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.write(0xFF00 | cpu.get(C), cpu.a(), 1);
            return cpu.finish(2, pc + 1);
        }
    };

    static final Instruction A_ABSOLUTE = new Instruction(3) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.setA(cpu.read(cpu.wordOperand(at), 3));
            return cpu.finish(4, pc + 3);
        }
    };

    static final Instruction ABSOLUTE_A = new Instruction(3) {
        @Override
        int run(Cpu cpu, int opcode, int pc, int at) {
            cpu.write(cpu.wordOperand(at), cpu.a(), 3);
            return cpu.finish(4, pc + 3);
        }
    };

    private Loads() {}

    /** Counts HL up or down, and returns its old value. */
    private static int stepHl(Cpu cpu, int opcode) {
        int hl = cpu.hl();
        cpu.setPair(H, hl + 1 - (opcode >> 3 & 2));
        return hl;
    }
}
