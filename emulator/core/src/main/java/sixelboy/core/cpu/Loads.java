package sixelboy.core.cpu;

import static sixelboy.core.cpu.RegisterFile.C;
import static sixelboy.core.cpu.RegisterFile.H;
import static sixelboy.core.cpu.RegisterFile.pairIn;

/** The 8-bit loads. */
final class Loads {
    private Loads() {}

    static int registerFromRegister(Cpu cpu, int opcode, int pc) {
        cpu.set(opcode >> 3, cpu.get(opcode));
        return cpu.finish(1, pc + 1);
    }

    static int registerFromImmediate(Cpu cpu, int opcode, int pc) {
        cpu.set(opcode >> 3, cpu.operand(pc));
        return cpu.finish(2, pc + 2);
    }

    static int registerFromMemory(Cpu cpu, int opcode, int pc) {
        cpu.set(opcode >> 3, cpu.load(cpu.hl(), 1, pc));
        return cpu.finish(2, pc + 1);
    }

    static int memoryFromRegister(Cpu cpu, int opcode, int pc) {
        cpu.write(cpu.hl(), cpu.get(opcode), 1);
        return cpu.finish(2, pc + 1);
    }

    static int memoryFromImmediate(Cpu cpu, int pc) {
        cpu.write(cpu.hl(), cpu.operand(pc), 2);
        return cpu.finish(3, pc + 2);
    }

    static int aFromSteppingHl(Cpu cpu, int opcode, int pc) {
        cpu.setA(cpu.load(stepHl(cpu, opcode), 1, pc));
        return cpu.finish(2, pc + 1);
    }

    static int steppingHlFromA(Cpu cpu, int opcode, int pc) {
        cpu.write(stepHl(cpu, opcode), cpu.a(), 1);
        return cpu.finish(2, pc + 1);
    }

    static int aFromPair(Cpu cpu, int opcode, int pc) {
        cpu.setA(cpu.load(cpu.pair(pairIn(opcode)), 1, pc));
        return cpu.finish(2, pc + 1);
    }

    static int pairFromA(Cpu cpu, int opcode, int pc) {
        cpu.write(cpu.pair(pairIn(opcode)), cpu.a(), 1);
        return cpu.finish(2, pc + 1);
    }

    static int aFromHighPage(Cpu cpu, int pc) {
        cpu.setA(cpu.readUnpaged(0xFF00 | cpu.operand(pc), 2));
        return cpu.finish(3, pc + 2);
    }

    static int highPageFromA(Cpu cpu, int pc) {
        cpu.writeUnpaged(0xFF00 | cpu.operand(pc), cpu.a(), 2);
        return cpu.finish(3, pc + 2);
    }

    static int aFromPortC(Cpu cpu, int pc) {
        cpu.setA(cpu.readUnpaged(0xFF00 | cpu.get(C), 1));
        return cpu.finish(2, pc + 1);
    }

    static int portCFromA(Cpu cpu, int pc) {
        cpu.writeUnpaged(0xFF00 | cpu.get(C), cpu.a(), 1);
        return cpu.finish(2, pc + 1);
    }

    static int aFromAbsolute(Cpu cpu, int pc) {
        cpu.setA(cpu.load(cpu.wordOperand(pc), 3, pc));
        return cpu.finish(4, pc + 3);
    }

    static int absoluteFromA(Cpu cpu, int pc) {
        cpu.write(cpu.wordOperand(pc), cpu.a(), 3);
        return cpu.finish(4, pc + 3);
    }

    /** Counts HL up or down, and returns its old value. */
    private static int stepHl(Cpu cpu, int opcode) {
        int hl = cpu.hl();
        cpu.setPair(H, hl + 1 - (opcode >> 3 & 2));
        return hl;
    }
}
