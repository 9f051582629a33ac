package sixelboy.core.cpu;

import static sixelboy.core.cpu.RegisterFile.H;
import static sixelboy.core.cpu.RegisterFile.namesLastPair;
import static sixelboy.core.cpu.RegisterFile.pairIn;

/** The 16-bit loads and arithmetic, and the stack. */
final class Words {
    private Words() {}

    static int loadPair(Cpu cpu, int opcode, int pc) {
        cpu.setPair(pairIn(opcode), cpu.wordOperand(pc));
        return cpu.finish(3, pc + 3);
    }

    static int loadSp(Cpu cpu, int pc) {
        cpu.sp = cpu.wordOperand(pc);
        return cpu.finish(3, pc + 3);
    }

    static int loadSpFromHl(Cpu cpu, int pc) {
        cpu.sp = cpu.hl();
        cpu.driveAddressLines(cpu.sp, 1);
        return cpu.finish(2, pc + 1);
    }

    static int loadHlFromSp(Cpu cpu, int pc) {
        cpu.setPair(H, cpu.offsetStackPointer(cpu.sp, cpu.operand(pc)));
        return cpu.finish(3, pc + 2);
    }

    static int storeSp(Cpu cpu, int pc) {
        int address = cpu.wordOperand(pc);
        cpu.write(address, cpu.sp & 0xFF, 3);
        cpu.write((address + 1) & 0xFFFF, cpu.sp >> 8, 4);
        return cpu.finish(5, pc + 3);
    }

    static int countPair(Cpu cpu, int opcode, int pc) {
        cpu.setPair(pairIn(opcode), count(cpu, opcode, cpu.pair(pairIn(opcode))));
        return cpu.finish(2, pc + 1);
    }

    static int countSp(Cpu cpu, int opcode, int pc) {
        cpu.sp = count(cpu, opcode, cpu.sp);
        return cpu.finish(2, pc + 1);
    }

    static int addToHl(Cpu cpu, int opcode, int pc) {
        cpu.setPair(H, cpu.add16(cpu.hl(), namesLastPair(opcode) ? cpu.sp : cpu.pair(pairIn(opcode))));
        return cpu.finish(2, pc + 1);
    }

    static int addToSp(Cpu cpu, int pc) {
        cpu.sp = cpu.offsetStackPointer(cpu.sp, cpu.operand(pc));
        return cpu.finish(4, pc + 2);
    }

    static int push(Cpu cpu, int opcode, int pc) {
        cpu.push(namesLastPair(opcode) ? cpu.af() : cpu.pair(pairIn(opcode)), 1);
        return cpu.finish(4, pc + 1);
    }

    static int pop(Cpu cpu, int opcode, int pc) {
        int value = cpu.pop(1, pc);
        if (namesLastPair(opcode)) {
            cpu.setAf(value);
        } else {
            cpu.setPair(pairIn(opcode), value);
        }
        return cpu.finish(3, pc + 1);
    }

    private static int count(Cpu cpu, int opcode, int value) {
        cpu.driveAddressLines(value, 1);
        return (value + 1 - (opcode >> 2 & 2)) & 0xFFFF;
    }
}
