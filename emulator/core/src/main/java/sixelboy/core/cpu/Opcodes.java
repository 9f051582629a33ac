package sixelboy.core.cpu;

import java.lang.invoke.MethodHandles;
import java.util.List;

/**
 * Which opcode is which instruction. An opcode's top two bits pick a quarter of the table, and its low three a column.
 *
 * <p>No switch here has over eight cases, so each compiles to comparisons. A processor foresees those far better than
 * the one indirect jump of a large switch or a table of objects.
 *
 * <p>Each half is just too long for the optimising compiler to inline (325 bytes), and should stay so. That compiler
 * works out all that a method's cases share before it chooses one, so the whole table in one piece is slower.
 */
final class Opcodes {
    /** In place of a register: the byte at HL. */
    static final int MEMORY = 6;

    private static final int HALT = 0x76;

    static {
        // The compiler inlines only classes that are ready, and a game may loop for long before it first needs one.
        try {
            for (Class<?> forms : List.of(Loads.class, Calculations.class, Words.class, Branches.class)) {
                MethodHandles.lookup().ensureInitialized(forms);
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("they are in this package", e);
        }
    }

    private Opcodes() {}

    /** In bytes, with the opcode. */
    static int length(int opcode) {
        return switch (opcode) {
            case 0x01, 0x11, 0x21, 0x31, 0x08, 0xEA, 0xFA, 0xC3, 0xC2, 0xCA, 0xD2, 0xDA, 0xCD, 0xC4, 0xCC, 0xD4, 0xDC ->
                3;
            case 0x18, 0x20, 0x28, 0x30, 0x38, 0xCB, 0xE0, 0xE8, 0xF0, 0xF8 -> 2;
            default -> (opcode & 7) == 6 && (opcode < 0x40 || opcode >= 0xC0) ? 2 : 1;
        };
    }

    /**
     * Executes the instruction at this address, and what follows until the CPU's run ends or it must look for its code
     * again. Each makes its accesses, spends its time, and returns the next address before it wraps, as this does.
     */
    static int run(Cpu cpu, int pc) {
        do {
            int opcode = cpu.code(pc);
            pc = opcode < 0x80 ? firstHalf(cpu, opcode, pc) : secondHalf(cpu, opcode, pc);
        } while (cpu.cyclesLeft > 0 && (pc ^ cpu.codeStart) <= cpu.codeSpan);
        return pc;
    }

    private static int firstHalf(Cpu cpu, int opcode, int pc) {
        if (opcode >= 0x40) {
            if ((opcode & 7) == MEMORY) {
                return opcode == HALT
                        ? Branches.controlSlowly(cpu, opcode, pc)
                        : Loads.registerFromMemory(cpu, opcode, pc);
            }
            if (opcode >> 3 == HALT >> 3) {
                return Loads.memoryFromRegister(cpu, opcode, pc);
            }
            return opcode == Traps.LD_B_B ? cpu.softBreakSlowly(pc) : Loads.registerFromRegister(cpu, opcode, pc);
        }
        return switch (opcode & 7) {
            case 0 -> {
                if (opcode >= 0x18) {
                    yield Branches.jumpRelative(cpu, opcode, pc);
                }
                yield opcode == 0
                        ? Branches.nopSlowly(cpu, pc)
                        : opcode == 0x08 ? Words.storeSp(cpu, pc) : Branches.controlSlowly(cpu, opcode, pc);
            }
            case 1 -> {
                if ((opcode & 8) != 0) {
                    yield Words.addToHl(cpu, opcode, pc);
                }
                yield opcode < 0x30 ? Words.loadPair(cpu, opcode, pc) : Words.loadSp(cpu, pc);
            }
            case 2 -> {
                if (opcode < 0x20) {
                    yield (opcode & 8) == 0 ? Loads.pairFromA(cpu, opcode, pc) : Loads.aFromPair(cpu, opcode, pc);
                }
                yield (opcode & 8) == 0
                        ? Loads.steppingHlFromA(cpu, opcode, pc)
                        : Loads.aFromSteppingHl(cpu, opcode, pc);
            }
            case 3 -> opcode < 0x30 ? Words.countPair(cpu, opcode, pc) : Words.countSp(cpu, opcode, pc);
            case 4, 5 ->
                opcode >> 3 == MEMORY
                        ? Calculations.countMemory(cpu, opcode, pc)
                        : Calculations.countRegister(cpu, opcode, pc);
            case 6 ->
                opcode >> 3 == MEMORY
                        ? Loads.memoryFromImmediate(cpu, pc)
                        : Loads.registerFromImmediate(cpu, opcode, pc);
            default -> opcode < 0x20 ? Calculations.rotateA(cpu, opcode, pc) : Calculations.adjust(cpu, opcode, pc);
        };
    }

    private static int secondHalf(Cpu cpu, int opcode, int pc) {
        if (opcode < 0xC0) {
            return (opcode & 7) == MEMORY
                    ? Calculations.operateOnMemory(cpu, opcode, pc)
                    : Calculations.operateOnRegister(cpu, opcode, pc);
        }
        return switch (opcode & 7) {
            case 0 ->
                switch (opcode) {
                    case 0xE0 -> Loads.highPageFromA(cpu, pc);
                    case 0xE8 -> Words.addToSp(cpu, pc);
                    case 0xF0 -> Loads.aFromHighPage(cpu, pc);
                    case 0xF8 -> Words.loadHlFromSp(cpu, pc);
                    default -> Branches.returnIf(cpu, opcode, pc);
                };
            case 1 ->
                switch (opcode) {
                    case 0xC9 -> Branches.returnAlways(cpu, pc);
                    case 0xD9 -> Branches.returnFromInterrupt(cpu, pc);
                    case 0xE9 -> Branches.jumpHl(cpu);
                    case 0xF9 -> Words.loadSpFromHl(cpu, pc);
                    default -> Words.pop(cpu, opcode, pc);
                };
            case 2 -> {
                if (opcode < 0xE0) {
                    yield Branches.jumpAbsolute(cpu, opcode, pc);
                }
                if ((opcode & 8) != 0) {
                    yield opcode < 0xF0 ? Loads.absoluteFromA(cpu, pc) : Loads.aFromAbsolute(cpu, pc);
                }
                yield opcode < 0xF0 ? Loads.portCFromA(cpu, pc) : Loads.aFromPortC(cpu, pc);
            }
            case 3 ->
                switch (opcode) {
                    case 0xC3 -> Branches.jumpAbsolute(cpu, opcode, pc);
                    case 0xCB -> Calculations.prefixed(cpu, pc);
                    default -> Branches.controlSlowly(cpu, opcode, pc);
                };
            case 4, 5 -> {
                if ((opcode & 0x0F) == 5) {
                    yield Words.push(cpu, opcode, pc);
                }
                yield opcode < 0xDD ? Branches.call(cpu, opcode, pc) : Branches.controlSlowly(cpu, opcode, pc);
            }
            case 6 -> Calculations.operateOnImmediate(cpu, opcode, pc);
            default -> Branches.restart(cpu, opcode, pc);
        };
    }
}
