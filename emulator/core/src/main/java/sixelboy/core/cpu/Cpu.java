package sixelboy.core.cpu;

import static sixelboy.core.cpu.RegisterFile.A;
import static sixelboy.core.cpu.RegisterFile.C;
import static sixelboy.core.cpu.RegisterFile.H;

import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;

/** The SM83's instructions, each written as its bus cycles. What happens between instructions is the caller's. */
public final class Cpu {
    /** Why {@link #run} returned. */
    public enum Exit {
        DEADLINE,
        /** The next opcode is one that was given to {@link #trap}. */
        TRAP,
        HALT,
        STOP,
        ILLEGAL_OPCODE
    }

    private static final byte[] FORMS = Forms.table();
    private static final int MEMORY_OPERAND = 6;
    private static final int LAST_PAIR = 6;

    public final RegisterFile registers = new RegisterFile();

    /** The instant of the next opcode fetch. */
    public long now;

    /** The length of an M-cycle. */
    public int cycle;

    public boolean interruptsOn;

    /** EI has run, and takes effect after the next instruction. */
    public boolean interruptsComingOn;

    private final byte[] formsOrTraps = FORMS.clone();
    private final byte[] memory;
    private final int[] readDistances;
    private final int[] writeDistances;
    private final Bus bus;
    private final Schedule schedule;
    private final IdleLoops idleLoops;
    private Exit exit = Exit.DEADLINE;

    public Cpu(byte[] memory, PageTable reads, PageTable writes, Bus bus, Schedule schedule, boolean shortcuts) {
        this.memory = memory;
        this.readDistances = reads.distances();
        this.writeDistances = writes.distances();
        this.bus = bus;
        this.schedule = schedule;
        this.idleLoops = new IdleLoops(registers, schedule, shortcuts);
    }

    /** Makes {@link #run} return before this opcode, unless it is the first. */
    public void trap(int opcode) {
        formsOrTraps[opcode] = Forms.TRAP;
    }

    public void clearTraps() {
        System.arraycopy(FORMS, 0, formsOrTraps, 0, FORMS.length);
    }

    /**
     * Executes an opcode that the caller has fetched, then more instructions until the schedule's deadline.
     *
     * <p>This is one long method so that the clock and PC stay in machine registers. HotSpot stops inlining once a
     * method and its inlined callees pass 8,000 bytes, which is why opcodes share forms and the rare ones are elsewhere.
     */
    public Exit run(int opcode) {
        int[] r = registers.bytes;
        Alu alu = registers.alu;
        int cycle = this.cycle;
        long now = this.now;
        int pc = registers.pc;
        int form = FORMS[opcode];
        exit = Exit.DEADLINE;
        idleLoops.forget();
        while (true) {
            switch (form) {
                case Forms.LOAD_R_R -> r[opcode >> 3 & 7] = r[opcode & 7];
                case Forms.LOAD_R_N -> r[opcode >> 3 & 7] = read(pc++, now += cycle);
                case Forms.LOAD_R_M -> r[opcode >> 3 & 7] = read(registers.pair(H), now += cycle);
                case Forms.LOAD_M_R -> write(registers.pair(H), r[opcode & 7], now += cycle);
                case Forms.LOAD_A_STEPPING -> r[A] = readStepping(stepHl(opcode), now += cycle);
                case Forms.STORE_A_STEPPING -> write(stepHl(opcode), r[A], now += cycle);
                case Forms.LOAD_A_P -> r[A] = read(registers.pair(pairIn(opcode)), now += cycle);
                case Forms.STORE_A_P -> write(registers.pair(pairIn(opcode)), r[A], now += cycle);
                case Forms.LOAD_A_HIGH -> {
                    int port = (opcode & 2) == 0 ? read(pc++, now += cycle) : r[C];
                    r[A] = bus.read(0xFF00 | port, now += cycle);
                }
                case Forms.STORE_A_HIGH -> {
                    int port = (opcode & 2) == 0 ? read(pc++, now += cycle) : r[C];
                    writeBus(0xFF00 | port, r[A], now += cycle);
                }
                case Forms.LOAD_A_ABSOLUTE -> {
                    int address = read(pc++, now += cycle) | read(pc++, now += cycle) << 8;
                    r[A] = read(address, now += cycle);
                }
                case Forms.STORE_A_ABSOLUTE -> {
                    int address = read(pc++, now += cycle) | read(pc++, now += cycle) << 8;
                    write(address, r[A], now += cycle);
                }
                case Forms.ALU_R -> r[A] = alu.operate(opcode, r[A], r[opcode & 7]);
                case Forms.ALU_N -> r[A] = alu.operate(opcode, r[A], read(pc++, now += cycle));
                case Forms.ALU_M -> r[A] = alu.operate(opcode, r[A], read(registers.pair(H), now += cycle));
                case Forms.COUNT_R -> r[opcode >> 3 & 7] = alu.count(opcode, r[opcode >> 3 & 7]);
                case Forms.JUMP_RELATIVE_IF, Forms.JUMP_RELATIVE -> {
                    int offset = (byte) read(pc++, now += cycle);
                    if (form == Forms.JUMP_RELATIVE || alu.holds(opcode)) {
                        pc += offset;
                        now = offset < 0 ? idleLoops.jumpedBack(pc, now + cycle) : now + cycle;
                    }
                }
                case Forms.JUMP -> {
                    int target = read(pc++, now += cycle) | read(pc++, now += cycle) << 8;
                    if (isUnconditional(opcode) || alu.holds(opcode)) {
                        now = target < pc ? idleLoops.jumpedBack(target, now + cycle) : now + cycle;
                        pc = target;
                    }
                }
                case Forms.CALL -> {
                    int target = read(pc++, now += cycle) | read(pc++, now += cycle) << 8;
                    if (isUnconditional(opcode) || alu.holds(opcode)) {
                        now = push(pc, now);
                        pc = target;
                    }
                }
                case Forms.RETURN -> {
                    now += isUnconditional(opcode) ? 0 : cycle;
                    if (isUnconditional(opcode) || alu.holds(opcode)) {
                        pc = pop(now);
                        now += 3L * cycle;
                    }
                }
                case Forms.LOAD_P_N ->
                    registers.setPair(pairIn(opcode), read(pc++, now += cycle) | read(pc++, now += cycle) << 8);
                case Forms.COUNT_P ->
                    registers.setPair(pairIn(opcode), count16(opcode, registers.pair(pairIn(opcode)), now += cycle));
                case Forms.ADD_HL_P -> {
                    int operand = pairIn(opcode) == LAST_PAIR ? registers.sp : registers.pair(pairIn(opcode));
                    registers.setPair(H, alu.add16(registers.pair(H), operand));
                    now += cycle;
                }
                case Forms.PUSH ->
                    now = push(pairIn(opcode) == LAST_PAIR ? registers.af() : registers.pair(pairIn(opcode)), now);
                case Forms.POP -> {
                    int value = pop(now);
                    now += 2L * cycle;
                    if (pairIn(opcode) == LAST_PAIR) {
                        registers.setAf(value);
                    } else {
                        registers.setPair(pairIn(opcode), value);
                    }
                }
                case Forms.PREFIX -> {
                    int operation = read(pc++, now += cycle);
                    if ((operation & 7) == MEMORY_OPERAND) {
                        now = prefixedOnMemory(operation, now);
                    } else {
                        r[operation & 7] = alu.prefixed(operation, r[operation & 7]);
                    }
                }
                case Forms.ROTATE_A -> r[A] = alu.rotateAccumulator(opcode, r[A]);
                case Forms.OFFSET_SP -> {
                    int sum = alu.offsetStackPointer(registers.sp, read(pc++, now += cycle));
                    now += cycle;
                    if (opcode == 0xF8) {
                        registers.setPair(H, sum);
                    } else {
                        registers.sp = sum;
                        now += cycle;
                    }
                }
                case Forms.NOP -> {}
                case Forms.RARE -> {
                    registers.pc = pc;
                    now = runRare(opcode, now);
                    pc = registers.pc;
                }
                default -> {
                    pc--;
                    now -= cycle;
                    leave(Exit.TRAP);
                }
            }
            now += cycle;
            pc &= 0xFFFF;
            if (now >= schedule.deadline()) {
                this.now = now;
                registers.pc = pc;
                return exit;
            }
            opcode = read(pc++, now);
            form = formsOrTraps[opcode];
        }
    }

    /** Takes and returns the instant of the instruction's latest cycle. */
    private long runRare(int opcode, long now) {
        int hl = registers.pair(H);
        switch (opcode) {
            case 0x36 -> write(hl, read(registers.pc++, now += cycle), now += cycle);
            case 0x34, 0x35 -> write(hl, registers.alu.count(opcode, read(hl, now += cycle)), now += cycle);
            case 0x27, 0x2F, 0x37, 0x3F -> registers.bytes[A] = registers.alu.adjust(opcode, registers.bytes[A]);
            case 0x31 -> registers.sp = read(registers.pc++, now += cycle) | read(registers.pc++, now += cycle) << 8;
            case 0x33, 0x3B -> registers.sp = count16(opcode, registers.sp, now += cycle);
            case 0x08 -> {
                int address = read(registers.pc++, now += cycle) | read(registers.pc++, now += cycle) << 8;
                write(address, registers.sp & 0xFF, now += cycle);
                write((address + 1) & 0xFFFF, registers.sp >> 8, now += cycle);
            }
            case 0xF9 -> {
                driveAddressLines(hl, now += cycle);
                registers.sp = hl;
            }
            case 0xE9 -> registers.pc = hl;
            case 0xC7, 0xCF, 0xD7, 0xDF, 0xE7, 0xEF, 0xF7, 0xFF -> {
                now = push(registers.pc, now);
                registers.pc = opcode & 0x38;
            }
            case 0xD9 -> {
                registers.pc = pop(now);
                now += 3L * cycle;
                interruptsOn = true;
                schedule.wakeNow();
            }
            case 0xF3 -> {
                interruptsOn = false;
                idleLoops.forget();
            }
            case 0xFB -> {
                interruptsComingOn = !interruptsOn;
                schedule.wakeNow();
            }
            case 0x76 -> leave(Exit.HALT);
            case 0x10 -> leave(Exit.STOP);
            default -> leave(Exit.ILLEGAL_OPCODE);
        }
        return now;
    }

    private long prefixedOnMemory(int operation, long now) {
        int hl = registers.pair(H);
        int value = registers.alu.prefixed(operation, read(hl, now += cycle));
        boolean onlyTests = operation >> 6 == 1;
        if (!onlyTests) {
            write(hl, value, now += cycle);
        }
        return now;
    }

    private void leave(Exit reason) {
        exit = reason;
        schedule.wakeNow();
    }

    private static int pairIn(int opcode) {
        return opcode >> 3 & 6;
    }

    private static boolean isUnconditional(int opcode) {
        return (opcode & 1) != 0;
    }

    /** Counts HL up or down, and returns its old value. */
    private int stepHl(int opcode) {
        int hl = registers.pair(H);
        registers.setPair(H, hl + 1 - (opcode >> 3 & 2));
        return hl;
    }

    private int count16(int opcode, int value, long now) {
        driveAddressLines(value, now);
        return (value + 1 - (opcode >> 2 & 2)) & 0xFFFF;
    }

    /** Uses the three cycles after {@code now}, and returns the last. */
    private long push(int value, long now) {
        driveAddressLines(registers.sp, now += cycle);
        pushByte(value >> 8 & 0xFF, now += cycle);
        pushByte(value & 0xFF, now += cycle);
        return now;
    }

    public void pushByte(int value, long now) {
        registers.sp = (registers.sp - 1) & 0xFFFF;
        write(registers.sp, value, now);
    }

    /** Uses the two cycles after {@code now}. */
    private int pop(long now) {
        int sp = registers.sp;
        registers.sp = (sp + 2) & 0xFFFF;
        return readStepping(sp, now + cycle) | read(sp + 1, now + 2L * cycle) << 8;
    }

    public void driveAddressLines(int address, long now) {
        if (address >> 8 == 0xFE) {
            idleLoops.forget();
            bus.stepInOam(now);
        }
    }

    public int read(int address, long now) {
        int distance = readDistances[address >> PageTable.PAGE_SHIFT];
        return distance != PageTable.UNMAPPED ? memory[address + distance] & 0xFF : bus.read(address & 0xFFFF, now);
    }

    private int readStepping(int address, long now) {
        int distance = readDistances[address >> PageTable.PAGE_SHIFT];
        return distance != PageTable.UNMAPPED ? memory[address + distance] & 0xFF : bus.readStepping(address, now);
    }

    private void write(int address, int value, long now) {
        int distance = writeDistances[address >> PageTable.PAGE_SHIFT];
        if (distance != PageTable.UNMAPPED) {
            idleLoops.forget();
            memory[address + distance] = (byte) value;
        } else {
            writeBus(address, value, now);
        }
    }

    private void writeBus(int address, int value, long now) {
        idleLoops.forget();
        bus.write(address, value, now);
    }

    public void transfer(StateStream state) {
        registers.transfer(state);
        interruptsOn = state.flag(interruptsOn);
        interruptsComingOn = state.flag(interruptsComingOn);
    }
}
