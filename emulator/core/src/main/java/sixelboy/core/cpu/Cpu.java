package sixelboy.core.cpu;

import static sixelboy.core.cpu.PageTable.PAGE_SHIFT;
import static sixelboy.core.cpu.PageTable.PAGE_SIZE;
import static sixelboy.core.cpu.PageTable.UNMAPPED;

import sixelboy.core.base.Divider;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.Memory;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;

/**
 * The SM83: the bus cycles that instructions are made of. An access names its M-cycle,
 * counted from the opcode's fetch. What happens between instructions is the caller's.
 *
 * <p>The launchers have this package compiled into {@link Opcodes#run} as one piece, but for methods named {@code ...Slowly}.
 */
public final class Cpu extends RegisterFile {
    public static final int HIGH_RAM = 0xFF80;

    /** Why {@link #run} returned. */
    public enum Exit {
        DEADLINE,
        /** The next instruction is one of the {@link #traps}. */
        TRAP,
        HALT,
        STOP,
        ILLEGAL_OPCODE
    }

    /** Too far from every address to be taken for one. */
    private static final int NOWHERE = 0x100000;

    private static final int NO_LOAD = -1;
    private static final int HIGH_RAM_END = 0xFFFF;
    private static final int HIGH_RAM_DISTANCE = Memory.HIGH_PAGE - 0xFF00;
    private static final int OAM_PAGE = 0xFE;
    private static final int ROM_END = 0x8000;
    private static final int ROM_BANK_SIZE = 0x4000;
    private static final int LONGEST_INSTRUCTION = 3;

    /** The instant of the next opcode fetch. While {@link #run} runs, ask {@link #timeOf} instead. */
    public long now;

    public boolean interruptsOn;

    /** EI has run, and takes effect after the next instruction. */
    public boolean interruptsComingOn;

    /** They end {@link #run}, but not before its first instruction. */
    public final Traps traps = new Traps();

    final IdleLoops idleLoops;

    /** The target of the last jump backwards, unless anything but the registers has been changed since. */
    int quietSince;

    private final byte[] memory;
    private final int[] readDistances;
    private final int[] writeDistances;
    private Bus bus;
    private final Divider divider;
    private final Interrupts interrupts;
    private final Schedule schedule;
    private Exit exit = Exit.DEADLINE;
    private int loadingFor = NO_LOAD;

    /** While {@link #run} runs: the M-cycles to the deadline, by which {@link #now} is then ahead. Otherwise 0. */
    int cyclesLeft;

    // The bank or page that code is running in, so that a fetch needs no look-up: where it starts, the last offset at
    // which any instruction fits, and what to add to an address to get its index in the memory array.
    int codeStart;
    int codeSpan;
    private int codeDistance;

    public Cpu(
            byte[] memory,
            PageTable reads,
            PageTable writes,
            Bus bus,
            Divider divider,
            Interrupts interrupts,
            Schedule schedule) {
        this.interrupts = interrupts;
        this.memory = memory;
        this.readDistances = reads.distances;
        this.writeDistances = writes.distances;
        this.bus = bus;
        this.divider = divider;
        this.schedule = schedule;
        idleLoops = new IdleLoops(schedule);
    }

    /** Executes an opcode that the caller has fetched from PC, then more instructions until the schedule's deadline. */
    public Exit run(int firstOpcode) {
        exit = Exit.DEADLINE;
        quietSince = NOWHERE;
        cyclesLeft = (int) Math.max(0, cyclesIn(schedule.deadline() - now + cycle() - 1));
        now += (long) cyclesLeft * cycle();
        stageSlowly(firstOpcode, pc);
        do {
            pc = Opcodes.run(this, pc) & 0xFFFF;
        } while (cyclesLeft > 0 && findCodeSlowly(pc) != Exit.TRAP);
        now = timeOf(0);
        cyclesLeft = 0;
        return exit;
    }

    /** Prepares to {@link #step} through instructions, from an opcode that the caller has fetched from PC. */
    public void beginSteps(int firstOpcode) {
        exit = Exit.DEADLINE;
        quietSince = NOWHERE;
        stageSlowly(firstOpcode, pc);
    }

    /** Executes only the opcode that was last fetched. A jump back may still skip the turns of a loop that only waits. */
    public Exit step() {
        pc = Opcodes.run(this, pc) & 0xFFFF;
        now = timeOf(0);
        cyclesLeft = 0;
        return exit;
    }

    /** Keeps the loop that is running from being taken for one that only waits. */
    public void forgetLoop() {
        idleLoops.takesNextTurn = true;
        quietSince = NOWHERE;
    }

    /** Fetches the opcode for the next step; negative if it is trapped. */
    public int nextOpcode() {
        boolean mustLook = (pc ^ codeStart) > codeSpan || code(pc) == Traps.LD_B_B;
        return mustLook && findCodeSlowly(pc) == Exit.TRAP ? -1 : code(pc);
    }

    /** {@code LD B,B}. While there are traps, it is not run from a block, but first found the slow way. Returns the next address. */
    int softBreakSlowly(int address) {
        boolean looksAgain = traps.any && codeStart != NOWHERE;
        codeStart = looksAgain ? NOWHERE : codeStart;
        return looksAgain ? address : finish(1, address + 1);
    }

    /** In bytes, with the opcode. */
    public static int lengthOf(int opcode) {
        return Opcodes.length(opcode);
    }

    public Bus bus() {
        return bus;
    }

    public void setBus(Bus other) {
        bus = other;
    }

    /** Makes {@link #code} right for the instruction at this address. Says whether that is trapped. */
    Exit findCodeSlowly(int address) {
        int size = address < ROM_END ? ROM_BANK_SIZE : address < HIGH_RAM ? PAGE_SIZE : HIGH_RAM_END - HIGH_RAM;
        codeStart = address < HIGH_RAM ? address & -size : HIGH_RAM;
        codeSpan = size - LONGEST_INSTRUCTION;
        codeDistance = plainDistance(address);
        if (codeDistance == UNMAPPED || address - codeStart > codeSpan) {
            stageSlowly(read(address, 0), address);
        }
        if (traps.any) {
            keepOffTrapsSlowly(address);
        }
        return exit;
    }

    /** Narrows the block that code runs in, so that a trapped instruction is always found the slow way. */
    private void keepOffTrapsSlowly(int address) {
        int block = traps.freeBlockAround(address);
        if (block == 0 || code(address) == Traps.LD_B_B) {
            codeStart = NOWHERE;
            exit = traps.holds(code(address), address) ? Exit.TRAP : exit;
        } else if (codeStart != NOWHERE) {
            int last = Math.min(codeStart + codeSpan, address | (block - 1));
            codeStart = Math.max(codeStart, address & -block);
            codeSpan = last - codeStart;
        }
    }

    /** Fetches an instruction that is not all in plain memory into a staging area. */
    private void stageSlowly(int opcode, int address) {
        memory[Memory.STAGING] = (byte) opcode;
        for (int i = 1, length = Opcodes.length(opcode); i < length; i++) {
            memory[Memory.STAGING + i] = (byte) read((address + i) & 0xFFFF, i);
        }
        codeStart = NOWHERE;
        codeDistance = Memory.STAGING - address;
    }

    private int plainDistance(int address) {
        return isInHighRam(address) ? HIGH_RAM_DISTANCE : readDistances[address >> PAGE_SHIFT];
    }

    /** Whether {@link #code} is also right for this address. */
    boolean isNearCode(int address) {
        return plainDistance(address) == codeDistance;
    }

    /** A byte of the present instruction. */
    int code(int address) {
        return byteAt(address + codeDistance);
    }

    public int operand(int pc) {
        return code(pc + 1);
    }

    public int wordOperand(int pc) {
        return wordAt(pc + 1 + codeDistance);
    }

    /** Spends an instruction's time, and passes on the address of the next. */
    int finish(int cycles, int next) {
        spend(cycles);
        return next;
    }

    void spend(int cycles) {
        cyclesLeft -= cycles;
    }

    /** The length of an M-cycle. */
    public int cycle() {
        return divider.cycle();
    }

    /** How many whole M-cycles fit in a span of time. */
    long cyclesIn(long span) {
        return span >> (2 + divider.cycleShift());
    }

    public long timeOf(int cycles) {
        return now + (long) (cycles - cyclesLeft) * cycle();
    }

    /** Call after the bus may have brought the deadline forward. */
    private void followDeadline() {
        long excess = now - schedule.deadline();
        if (excess >= cycle()) {
            shortenRun((int) Math.min(cyclesIn(excess), cyclesLeft));
        }
    }

    /** Makes this instruction the last. */
    private void endRun() {
        shortenRun(cyclesLeft);
    }

    private void shortenRun(int cycles) {
        cyclesLeft -= cycles;
        now -= (long) cycles * cycle();
    }

    void leave(Exit reason) {
        exit = reason;
        endRun();
    }

    void enableInterruptsSoon() {
        interruptsComingOn = !interruptsOn;
        endRun();
    }

    void enableInterrupts() {
        interruptsOn = true;
        quietSince = NOWHERE;
        if (interrupts.pending() != 0) {
            endRun();
        }
    }

    void disableInterrupts() {
        interruptsOn = false;
        quietSince = NOWHERE;
    }

    /** Takes three M-cycles. */
    void push(int value, int firstCycle) {
        int address = sp - 2;
        int distance = writeDistances[sp >> PAGE_SHIFT];
        if (distance == UNMAPPED || (address ^ sp) >>> PAGE_SHIFT != 0) {
            pushSlowly(value, firstCycle);
        } else {
            sp = address;
            quietSince = NOWHERE;
            memory[address + distance + 1] = (byte) (value >> 8);
            memory[address + distance] = (byte) value;
        }
    }

    private void pushSlowly(int value, int firstCycle) {
        driveAddressLines(sp, firstCycle);
        pushByte(value >> 8 & 0xFF, firstCycle + 1);
        pushByte(value & 0xFF, firstCycle + 2);
    }

    public void pushByte(int value, int inCycle) {
        sp = (sp - 1) & 0xFFFF;
        write(sp, value, inCycle);
    }

    /** Takes two M-cycles. */
    int pop(int firstCycle, int pc) {
        int address = sp;
        sp = (address + 2) & 0xFFFF;
        int distance = readDistances[address >> PAGE_SHIFT];
        if (distance == UNMAPPED || (address ^ (address + 1)) >= PAGE_SIZE) {
            return popSlowly(address, firstCycle, pc);
        }
        return wordAt(address + distance);
    }

    private int popSlowly(int address, int firstCycle, int pc) {
        return load(address, firstCycle, pc) | load((address + 1) & 0xFFFF, firstCycle + 1, pc) << 8;
    }

    /** Counting a 16-bit register puts it on the address lines, which matters only to OAM. */
    public void driveAddressLines(int address, int inCycle) {
        if (address >> 8 == OAM_PAGE) {
            stepInOamSlowly(inCycle);
        }
    }

    private void stepInOamSlowly(int inCycle) {
        quietSince = NOWHERE;
        bus.stepInOam(timeOf(inCycle));
        followDeadline();
    }

    public int read(int address, int inCycle) {
        int distance = readDistances[address >> PAGE_SHIFT];
        return distance != UNMAPPED ? byteAt(address + distance) : readUnpaged(address, inCycle);
    }

    /** A read of data, by the instruction at {@code pc}. */
    int load(int address, int inCycle, int pc) {
        int distance = readDistances[address >> PAGE_SHIFT];
        if (distance != UNMAPPED) {
            return byteAt(address + distance);
        }
        loadingFor = pc;
        int value = readUnpaged(address, inCycle);
        loadingFor = NO_LOAD;
        return value;
    }

    /** While the bus serves a read of data: the address of that instruction's last byte. Otherwise negative. */
    public int lastFetchAddress() {
        return loadingFor == NO_LOAD ? NO_LOAD : (loadingFor + Opcodes.length(code(loadingFor)) - 1) & 0xFFFF;
    }

    /** High RAM is in no page, as it shares its own with the registers. */
    int readUnpaged(int address, int inCycle) {
        if (address >= HIGH_RAM && address < HIGH_RAM_END) {
            return byteAt(address + HIGH_RAM_DISTANCE);
        }
        return readSlowly(address, inCycle);
    }

    private int readSlowly(int address, int inCycle) {
        int value = bus.read(address, timeOf(inCycle));
        followDeadline();
        return value;
    }

    public void write(int address, int value, int inCycle) {
        int distance = writeDistances[address >> PAGE_SHIFT];
        if (distance != UNMAPPED) {
            quietSince = NOWHERE;
            memory[address + distance] = (byte) value;
        } else {
            writeUnpaged(address, value, inCycle);
        }
    }

    void writeUnpaged(int address, int value, int inCycle) {
        quietSince = NOWHERE;
        if (address >= HIGH_RAM && address < HIGH_RAM_END) {
            memory[address + HIGH_RAM_DISTANCE] = (byte) value;
        } else {
            writeSlowly(address, value, inCycle);
        }
    }

    private void writeSlowly(int address, int value, int inCycle) {
        bus.write(address, value, timeOf(inCycle));
        followDeadline();
        if (codeStart < HIGH_RAM && readDistances[codeStart >> PAGE_SHIFT] != codeDistance) {
            codeStart = NOWHERE; // Another bank has taken the code's place.
        }
    }

    private static boolean isInHighRam(int address) {
        return address >= HIGH_RAM && address < HIGH_RAM_END;
    }

    private int byteAt(int index) {
        return memory[index] & 0xFF;
    }

    private int wordAt(int index) {
        return byteAt(index + 1) << 8 | byteAt(index);
    }

    @Override
    public void transfer(StateStream state) {
        super.transfer(state);
        interruptsOn = state.flag(interruptsOn);
        interruptsComingOn = state.flag(interruptsComingOn);
    }
}
