package sixelboy.core.cpu;

/** The 8-bit arithmetic, logic and bit instructions. */
final class Calculations {

    private Calculations() {}

    static int operateOnRegister(Cpu cpu, int opcode, int pc) {
        cpu.setA(cpu.operate(opcode, cpu.a(), cpu.get(opcode)));
        return cpu.finish(1, pc + 1);
    }

    static int operateOnImmediate(Cpu cpu, int opcode, int pc) {
        cpu.setA(cpu.operate(opcode, cpu.a(), cpu.operand(pc)));
        return cpu.finish(2, pc + 2);
    }

    static int operateOnMemory(Cpu cpu, int opcode, int pc) {
        cpu.setA(cpu.operate(opcode, cpu.a(), cpu.load(cpu.hl(), 1, pc)));
        return cpu.finish(2, pc + 1);
    }

    static int countRegister(Cpu cpu, int opcode, int pc) {
        cpu.set(opcode >> 3, cpu.count(opcode, cpu.get(opcode >> 3)));
        return cpu.finish(1, pc + 1);
    }

    static int countMemory(Cpu cpu, int opcode, int pc) {
        cpu.write(cpu.hl(), cpu.count(opcode, cpu.load(cpu.hl(), 1, pc)), 2);
        return cpu.finish(3, pc + 1);
    }

    static int rotateA(Cpu cpu, int opcode, int pc) {
        cpu.setA(cpu.rotateA(opcode, cpu.a()));
        return cpu.finish(1, pc + 1);
    }

    static int adjust(Cpu cpu, int opcode, int pc) {
        cpu.setA(cpu.adjust(opcode, cpu.a()));
        return cpu.finish(1, pc + 1);
    }

    static int prefixed(Cpu cpu, int pc) {
        int operation = cpu.operand(pc);
        if ((operation & 7) != Opcodes.MEMORY) {
            cpu.set(operation, cpu.prefixed(operation, cpu.get(operation)));
            return cpu.finish(2, pc + 2);
        }
        int value = cpu.prefixed(operation, cpu.load(cpu.hl(), 2, pc));
        boolean onlyTests = operation >> 6 == 1;
        if (!onlyTests) {
            cpu.write(cpu.hl(), value, 3);
        }
        return cpu.finish(onlyTests ? 3 : 4, pc + 2);
    }
}
