package sixelboy.app.shared.trace;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import sixelboy.app.shared.symbols.Location;
import sixelboy.core.Step;
import sixelboy.core.Step.Flow;

/**
 * Follows each bit that comes from RAM which the program never wrote, through copies and arithmetic, until it decides
 * something: a branch, where a write goes, or what the hardware does.
 */
final class UnwrittenBits {
    // Operands are numbered as opcodes number them, and the flags come after.
    private static final int C = 1;
    private static final int H = 4;
    private static final int L = 5;
    private static final int MEMORY = 6;
    private static final int A = 7;
    private static final int F = 8;
    private static final int CONSTANT = 9;
    private static final int ZERO = 0x80;
    private static final int CARRY = 0x10;
    private static final int BYTES_IN_A_SEED = 32;
    private static final int WAVE_RAM = 0xFF30;

    private final FaultLog log;

    // A set bit is one of unknown value. An origin is the place that such bits first came from.
    private final int[] bits = new int[CONSTANT + 1];
    private final int[] origins = new int[CONSTANT + 1];
    private final byte[] cellBits = new byte[Step.CELLS];

    /** 0 for a cell that is its own origin. */
    private final int[] cellOrigins = new int[Step.CELLS];

    /** For each instruction that has combined unknown values, where those came from. */
    private final Map<Integer, Set<Integer>> mixedOrigins = new HashMap<>();

    private boolean inRegisters;

    UnwrittenBits(FaultLog log) {
        this.log = log;
    }

    /** Cartridge RAM counts as written, since a game must read it to learn whether it holds a save. */
    void begin(boolean poweredOn) {
        Arrays.fill(bits, 0);
        Arrays.fill(cellBits, (byte) 0);
        Arrays.fill(cellOrigins, 0);
        mixedOrigins.clear();
        inRegisters = false;
        if (poweredOn) {
            markUnwritten(Location.WORK_RAM, 7 << 16 | (Location.ECHO - 1));
            markUnwritten(Location.HIGH_RAM, Location.ADDRESSES - 2);
        }
    }

    private void markUnwritten(int firstPlace, int lastPlace) {
        Arrays.fill(cellBits, Step.cellOf(firstPlace), Step.cellOf(lastPlace) + 1, (byte) 0xFF);
    }

    boolean isInRegisters() {
        return inRegisters;
    }

    boolean isUnwritten(int cell) {
        return cellBits[cell] != 0;
    }

    /** Whether an instruction can be left to {@link #followKnown}, which is far quicker. */
    boolean isKnown(Step step, int cell) {
        return !inRegisters && (cell == Step.NONE || cellBits[cell] == 0 || !step.reads());
    }

    void followKnown(Step step, int cell) {
        if (cell != Step.NONE && cellBits[cell] != 0) {
            cellBits[cell] = 0;
        }
        if (step.opcode() == 0x08) {
            store(step.cellAt(step.address() + 1), CONSTANT);
        }
    }

    void follow(Step step, int cell) {
        int opcode = step.opcode();
        bits[MEMORY] = 0;
        if (step.reads()) {
            load(MEMORY, step, step.address());
        }
        if (step.address() != Step.NONE) {
            followPointer(step);
        }
        if (step.isConditional()) {
            decide(F, (opcode & 0x10) == 0 ? ZERO : CARRY, "decides a branch");
        } else if (opcode < 0x40) {
            followFirstQuarter(step, opcode);
        } else if (opcode < 0x80) {
            set(opcode >> 3 & 7, bits[opcode & 7], opcode & 7);
        } else if (opcode < 0xC0) {
            calculate(step, opcode, opcode & 7);
        } else {
            followLastQuarter(step, opcode);
        }
        if (step.writes()) {
            if (isControl(step.address())) {
                decide(
                        MEMORY,
                        0xFF,
                        step.address() < Location.VIDEO_RAM
                                ? "is written to the mapper"
                                : "is written to a hardware register");
            }
            store(cell, MEMORY);
        }
        lookAtRegisters();
    }

    /** Colours and wave samples are only copied, like tiles and objects. Any write to DIV is the same. */
    private static boolean isControl(int address) {
        boolean takesData = address == 0xFF04 || (address & ~0xF) == WAVE_RAM || address == 0xFF69 || address == 0xFF6B;
        return address < Location.VIDEO_RAM
                || address == Location.ADDRESSES - 1
                || (address >= Location.PORTS && address < Location.HIGH_RAM && !takesData);
    }

    void followStack(Step step, Flow flow) {
        int pair = step.opcode() >> 4 & 3;
        int high = pair == 3 ? A : 2 * pair;
        int low = pair == 3 ? F : high + 1;
        if (flow == Flow.PUSH) {
            store(step.cellAt(step.sp() - 1), high);
            store(step.cellAt(step.sp() - 2), low);
        } else if (flow == Flow.CALL) {
            pushedKnown(step, step.sp() - 2);
        } else if (flow == Flow.POP) {
            load(low, step, step.sp());
            load(high, step, step.sp() + 1);
            bits[F] &= ZERO | CARRY;
            lookAtRegisters();
        }
    }

    /** A function's locals hold what earlier calls have left on the stack. Their origin is the function. */
    void reservedLocals(Step step, int bytes) {
        for (int address = step.sp() - bytes; address < step.sp(); address++) {
            int cell = step.cellAt(address);
            if (cell != Step.NONE) {
                cellBits[cell] = (byte) 0xFF;
                cellOrigins[cell] = step.place();
            }
        }
    }

    void pushedKnown(Step step, int slot) {
        store(step.cellAt(slot), CONSTANT);
        store(step.cellAt(slot + 1), CONSTANT);
    }

    private void lookAtRegisters() {
        inRegisters = (bits[0] | bits[1] | bits[2] | bits[3] | bits[H] | bits[L] | bits[A] | bits[F]) != 0;
    }

    /** A look-up by an unknown index only gives another unknown value. */
    private void followPointer(Step step) {
        int pointer = switch (step.opcode()) {
            case 0x02, 0x0A, 0x12, 0x1A -> unknownOfPair(step.opcode() >> 3 & 2);
            case 0xE2, 0xF2 -> C;
            case 0x08, 0xE0, 0xEA, 0xF0, 0xFA -> CONSTANT;
            default -> unknownOfPair(H);
        };
        if (step.writes()) {
            decide(pointer, 0xFF, "decides where a write goes");
        } else if (bits[pointer] != 0) {
            set(MEMORY, 0xFF, pointer);
        }
    }

    private void followFirstQuarter(Step step, int opcode) {
        int target = opcode >> 3;
        int high = target & 6;
        switch (opcode & 7) {
            case 0 -> {
                if (opcode == 0x08) {
                    store(step.cellAt(step.address() + 1), CONSTANT);
                }
            }
            case 1 -> {
                if ((opcode & 8) != 0) {
                    addToHl(high);
                } else if (high != MEMORY) {
                    bits[high] = bits[high + 1] = 0;
                }
            }
            case 2 -> move(step);
            case 4, 5 -> {
                bits[target] = spread(bits[target]);
                setFlags(bits[target] != 0, (bits[F] & CARRY) != 0, target);
            }
            case 6 -> bits[target] = 0;
            case 7 -> adjustA(target);
            default -> {
                if (high != MEMORY) {
                    bits[high + 1] = spread(bits[high + 1]);
                }
            }
        }
    }

    private void adjustA(int operation) {
        switch (operation) {
            case 0, 1, 2, 3 -> {
                shift(operation, A);
                bits[F] &= CARRY;
            }
            case 4 -> { // DAA
                set(A, (bits[A] | bits[F]) == 0 ? 0 : 0xFF, either(A, F));
                setFlags(bits[A] != 0, bits[A] != 0, A);
            }
            case 6 -> bits[F] &= ZERO; // SCF
            default -> {} // CPL and CCF
        }
    }

    private void followLastQuarter(Step step, int opcode) {
        switch (opcode) {
            case 0xCB -> followPrefixed(step.operand());
            case 0xE0, 0xE2, 0xEA, 0xF0, 0xF2, 0xFA -> move(step);
            case 0xE9 -> decide(unknownOfPair(H), 0xFF, "decides where a jump goes");
            case 0xF9 -> decide(unknownOfPair(H), 0xFF, "decides where the stack is");
            case 0xE8 -> bits[F] = 0;
            case 0xF8 -> bits[F] = bits[H] = bits[L] = 0;
            default -> {
                if ((opcode & 7) == 6) {
                    calculate(step, opcode, CONSTANT);
                }
            }
        }
    }

    private void move(Step step) {
        int from = step.reads() ? MEMORY : A;
        set(step.reads() ? A : MEMORY, bits[from], from);
    }

    private void followPrefixed(int opcode) {
        int operand = opcode & 7;
        int bit = 1 << (opcode >> 3 & 7);
        if (opcode < 0x40) {
            shift(opcode >> 3, operand);
        } else if (opcode < 0x80) {
            setFlags((bits[operand] & bit) != 0, (bits[F] & CARRY) != 0, operand);
        } else {
            bits[operand] &= ~bit;
        }
    }

    /** The operations are RLC, RRC, RL, RR, SLA, SRA, SWAP and SRL; the even ones move bits left. */
    private void shift(int operation, int operand) {
        int was = bits[operand];
        int carry = (bits[F] & CARRY) == 0 ? 0 : 1;
        int result = switch (operation) {
            case 0 -> was << 1 | was >> 7;
            case 1 -> was >> 1 | was << 7;
            case 2 -> was << 1 | carry;
            case 3 -> was >> 1 | carry << 7;
            case 4 -> was << 1;
            case 5 -> (was >> 1) | (was & 0x80);
            case 6 -> was << 4 | was >> 4;
            default -> was >> 1;
        };
        set(operand, result & 0xFF, either(operand, F));
        setFlags(bits[operand] != 0, operation != 6 && (was & (operation % 2 == 0 ? 0x80 : 1)) != 0, operand);
    }

    /** The operations are ADD, ADC, SUB, SBC, AND, XOR, OR and CP. */
    private void calculate(Step step, int opcode, int operand) {
        int operation = opcode >> 3 & 7;
        int carry = (operation == 1 || operation == 3) && (bits[F] & CARRY) != 0 ? 1 : 0;
        int origin = either(A, either(operand, F));
        int left = bits[A];
        int right = bits[operand];
        if ((left | right | carry) == 0 || (operation != 7 && operand != CONSTANT && isGatheringSeed(step, operand))) {
            bits[A] = bits[F] = 0;
            return;
        }
        int a = step.register(A);
        int value = operand == CONSTANT
                ? step.operand()
                : operand == MEMORY ? step.peek(step.address()) : step.register(operand);
        boolean cancels = operand == A && operation != 4 && operation != 6;
        int result = switch (operation) {
            case 0, 1 -> operand == A ? (left << 1 | carry) & 0xFF : spread(left | right | carry);
            case 4 -> (left & right) | (left & value) | (right & a);
            case 5 -> cancels ? 0 : left | right;
            case 6 -> (left & right) | (left & ~value) | (right & ~a);
            default -> spread(cancels ? carry : left | right | carry);
        };
        // One bit that is known to be set settles the zero flag.
        int knownSet = switch (operation) {
            case 4 -> a & value & ~result;
            case 6 -> (a | value) & ~result;
            case 2, 5, 7 -> (a ^ value) & ~(left | right);
            default -> 0;
        };
        boolean isLogic = operation >= 4 && operation <= 6;
        boolean carryUnknown = (operation < 2 && operand == A) ? left >= 0x80 : (!isLogic && result != 0);
        setFlags(result != 0 && knownSet == 0, carryUnknown, origin);
        if (operation != 7) {
            set(A, result, origin);
        }
    }

    /** Games mix much of the RAM that they find into a seed for random numbers. That is on purpose, and gives a value. */
    private boolean isGatheringSeed(Step step, int operand) {
        boolean mixes = bits[A] != 0 && bits[operand] != 0;
        Set<Integer> mixed = mixes
                ? mixedOrigins.computeIfAbsent(step.place(), place -> new HashSet<>())
                : mixedOrigins.getOrDefault(step.place(), Set.of());
        if (mixes && mixed.size() < BYTES_IN_A_SEED) {
            mixed.add(origins[A]);
            mixed.add(origins[operand]);
        }
        return mixed.size() >= BYTES_IN_A_SEED;
    }

    private void addToHl(int high) {
        int origin = high == MEMORY ? unknownOfPair(H) : either(unknownOfPair(H), unknownOfPair(high));
        int hl = bits[H] << 8 | bits[L];
        int both = high == MEMORY ? hl : hl | bits[high] << 8 | bits[high + 1];
        int result = high == H ? hl << 1 : both | -both;
        setFlags((bits[F] & ZERO) != 0, (result & 0x10000) != 0, origin);
        set(L, result & 0xFF, origin);
        set(H, result >> 8 & 0xFF, origin);
    }

    /** A carry takes the doubt to all higher bits. */
    private static int spread(int unknown) {
        return (unknown | -unknown) & 0xFF;
    }

    private int either(int one, int other) {
        return bits[one] != 0 ? one : other;
    }

    private int unknownOfPair(int high) {
        return either(high, high + 1);
    }

    private void set(int operand, int unknown, int originOperand) {
        bits[operand] = unknown;
        origins[operand] = origins[originOperand];
    }

    private void setFlags(boolean zeroUnknown, boolean carryUnknown, int originOperand) {
        set(F, (zeroUnknown ? ZERO : 0) | (carryUnknown ? CARRY : 0), either(originOperand, F));
    }

    private void load(int operand, Step step, int address) {
        int cell = step.cellAt(address);
        bits[operand] = cell == Step.NONE ? 0 : cellBits[cell] & 0xFF;
        if (bits[operand] != 0) {
            origins[operand] = cellOrigins[cell] != 0 ? cellOrigins[cell] : step.placeOf(address & 0xFFFF);
        }
    }

    private void store(int cell, int operand) {
        if (cell != Step.NONE) {
            cellBits[cell] = (byte) bits[operand];
            cellOrigins[cell] = origins[operand];
        }
    }

    private void decide(int operand, int deciding, String what) {
        if ((bits[operand] & deciding) != 0) {
            String subject = (origins[operand] & 0xFFFF) < Location.VIDEO_RAM ? "A local variable of %s" : "%s";
            log.report(
                    StrictCheck.UNWRITTEN,
                    origins[operand],
                    subject + " was never written, and its value " + what + ".");
            bits[operand] = 0;
        }
    }
}
