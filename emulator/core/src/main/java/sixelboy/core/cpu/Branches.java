package sixelboy.core.cpu;

/** Jumps, calls and returns, and the instructions that control the CPU itself. */
final class Branches {
    private static final int JUMP_RELATIVE_ALWAYS = 0x18;

    private Branches() {}

    static int jumpRelative(Cpu cpu, int opcode, int pc) {
        if (opcode != JUMP_RELATIVE_ALWAYS && !cpu.holds(opcode)) {
            return cpu.finish(2, pc + 2);
        }
        return jump(cpu, 3, pc, (pc + 2 + (byte) cpu.operand(pc)) & 0xFFFF);
    }

    static int jumpAbsolute(Cpu cpu, int opcode, int pc) {
        return isTaken(cpu, opcode) ? jump(cpu, 4, pc, cpu.wordOperand(pc)) : cpu.finish(3, pc + 3);
    }

    static int jumpHl(Cpu cpu) {
        return cpu.finish(1, cpu.hl());
    }

    static int call(Cpu cpu, int opcode, int pc) {
        if (!isTaken(cpu, opcode)) {
            return cpu.finish(3, pc + 3);
        }
        int target = cpu.wordOperand(pc);
        cpu.push(pc + 3, 3);
        return cpu.finish(6, target);
    }

    static int restart(Cpu cpu, int opcode, int pc) {
        cpu.push(pc + 1, 1);
        return cpu.finish(4, opcode & 0x38);
    }

    static int returnAlways(Cpu cpu, int pc) {
        return cpu.finish(4, cpu.pop(1, pc));
    }

    static int returnIf(Cpu cpu, int opcode, int pc) {
        return cpu.holds(opcode) ? cpu.finish(5, cpu.pop(2, pc)) : cpu.finish(2, pc + 1);
    }

    static int returnFromInterrupt(Cpu cpu, int pc) {
        cpu.enableInterrupts();
        return returnAlways(cpu, pc);
    }

    /** A program that times the beam waits with long rows of NOPs, so those that follow are taken too. */
    static int nopSlowly(Cpu cpu, int pc) {
        int next = pc + 1;
        while (next - pc < cpu.cyclesLeft && (next ^ cpu.codeStart) <= cpu.codeSpan && cpu.code(next) == 0) {
            next++;
        }
        return cpu.finish(next - pc, next);
    }

    /** DI, EI, HALT, STOP and the illegal opcodes. */
    static int controlSlowly(Cpu cpu, int opcode, int pc) {
        switch (opcode) {
            case 0xF3 -> cpu.disableInterrupts();
            case 0xFB -> cpu.enableInterruptsSoon();
            case 0x76 -> cpu.leave(Cpu.Exit.HALT);
            case 0x10 -> cpu.leave(Cpu.Exit.STOP);
            default -> cpu.leave(Cpu.Exit.ILLEGAL_OPCODE);
        }
        return cpu.finish(1, pc + 1);
    }

    private static boolean isTaken(Cpu cpu, int opcode) {
        return (opcode & 1) != 0 || cpu.holds(opcode);
    }

    private static int jump(Cpu cpu, int cycles, int pc, int target) {
        cpu.spend(cycles);
        if (target <= pc) {
            cpu.idleLoops.jumpedBack(cpu, pc, target);
        }
        return target;
    }
}
