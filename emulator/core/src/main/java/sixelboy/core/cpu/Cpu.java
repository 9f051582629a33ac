package sixelboy.core.cpu;

import sixelboy.core.base.Interrupts;
import sixelboy.core.base.Memory;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;

/**
 * The SM83: the loop that fetches instructions, and the bus cycles that they are made of. An access names its M-cycle,
 * counted from {@link #now}. What happens between instructions is the caller's.
 */
public final class Cpu extends RegisterFile {
    /** Why {@link #run} returned. */
    public enum Exit {
        DEADLINE,
        /** The next opcode is one that was given to {@link #trap}. */
        TRAP,
        HALT,
        STOP,
        ILLEGAL_OPCODE
    }

    private static final int NOWHERE = -1;

    /** The instant of the opcode fetch. */
    public long now;

    /** The length of an M-cycle. */
    public int cycle;

    public boolean interruptsOn;

    /** EI has run, and takes effect after the next instruction. */
    public boolean interruptsComingOn;

    final PageTable reads;
    final IdleLoops idleLoops;

    /** The target of the last jump backwards, unless anything but the registers has been changed since. */
    int quietSince;

    private final Instruction[] instructions = new Instruction[256];
    private final byte[] memory;
    private final PageTable writes;
    private final Bus bus;
    private final Interrupts interrupts;
    private final Schedule schedule;
    private Exit exit = Exit.DEADLINE;

    public Cpu(byte[] memory, PageTable reads, PageTable writes, Bus bus, Interrupts interrupts, Schedule schedule) {
        this.interrupts = interrupts;
        this.memory = memory;
        this.reads = reads;
        this.writes = writes;
        this.bus = bus;
        this.schedule = schedule;
        idleLoops = new IdleLoops(this, schedule);
        clearTraps();
    }

    /** Makes {@link #run} return before this opcode, unless it is the first. */
    public void trap(int opcode) {
        instructions[opcode] = Branches.TRAP;
    }

    public void clearTraps() {
        for (int opcode = 0; opcode < instructions.length; opcode++) {
            instructions[opcode] = Opcodes.decode(opcode);
        }
    }

    /** Executes an opcode that the caller has fetched from PC, then more instructions until the schedule's deadline. */
    public Exit run(int firstOpcode) {
        exit = Exit.DEADLINE;
        quietSince = NOWHERE;
        int next = Opcodes.decode(firstOpcode).run(this, firstOpcode, pc, stage(firstOpcode, pc)) & 0xFFFF;
        while (now < schedule.deadline()) {
            int at = reads.isInCodePage(next) ? reads.codeIndex(next) : locate(next);
            int opcode = byteAt(at);
            next = instructions[opcode].run(this, opcode, next, at) & 0xFFFF;
        }
        pc = next;
        return exit;
    }

    /** The index of an instruction. Where it is not plain memory, its bytes are fetched into a staging area. */
    private int locate(int address) {
        int at = reads.findCode(address);
        return at != PageTable.UNMAPPED ? at : stage(read(address, 0), address);
    }

    private int stage(int opcode, int address) {
        memory[Memory.STAGING] = (byte) opcode;
        for (int i = 1; i < Opcodes.decode(opcode).length; i++) {
            memory[Memory.STAGING + i] = (byte) read((address + i) & 0xFFFF, i);
        }
        return Memory.STAGING;
    }

    Instruction instruction(int opcode) {
        return instructions[opcode];
    }

    int operand(int at) {
        return byteAt(at + 1);
    }

    int wordOperand(int at) {
        return operand(at) | operand(at + 1) << 8;
    }

    /** Spends an instruction's time, and passes on the address of the next. */
    int finish(int cycles, int next) {
        now = timeOf(cycles);
        return next;
    }

    void leave(Exit reason) {
        exit = reason;
        schedule.wakeNow();
    }

    void enableInterruptsSoon() {
        interruptsComingOn = !interruptsOn;
        schedule.wakeNow();
    }

    void enableInterrupts() {
        interruptsOn = true;
        quietSince = NOWHERE;
        if (interrupts.pending() != 0) {
            schedule.wakeNow();
        }
    }

    void disableInterrupts() {
        interruptsOn = false;
        quietSince = NOWHERE;
    }

    /** Takes three M-cycles. */
    void push(int value, int firstCycle) {
        driveAddressLines(sp, firstCycle);
        pushByte(value >> 8 & 0xFF, firstCycle + 1);
        pushByte(value & 0xFF, firstCycle + 2);
    }

    public void pushByte(int value, int inCycle) {
        sp = (sp - 1) & 0xFFFF;
        write(sp, value, inCycle);
    }

    /** Takes two M-cycles. */
    int pop(int firstCycle) {
        int address = sp;
        sp = (address + 2) & 0xFFFF;
        return readStepping(address, firstCycle) | read((address + 1) & 0xFFFF, firstCycle + 1) << 8;
    }

    /** Counting a 16-bit register puts it on the address lines, which matters only to OAM. */
    public void driveAddressLines(int address, int inCycle) {
        if (isInOam(address)) {
            quietSince = NOWHERE;
            bus.stepInOam(false, timeOf(inCycle));
        }
    }

    /** A read whose address register counts in the same cycle. */
    int readStepping(int address, int inCycle) {
        if (isInOam(address)) {
            bus.stepInOam(true, timeOf(inCycle));
        }
        return read(address, inCycle);
    }

    /** Under 36 bytes of bytecode, like {@link #write}, so that the quick compiler inlines it too. */
    public int read(int address, int inCycle) {
        int distance = reads.pageDistance(address);
        return distance != PageTable.UNMAPPED ? byteAt(address + distance) : readUnpaged(address, inCycle);
    }

    private int readUnpaged(int address, int inCycle) {
        int distance = reads.highRamDistance(address);
        return distance != PageTable.UNMAPPED ? byteAt(address + distance) : bus.read(address, timeOf(inCycle));
    }

    void write(int address, int value, int inCycle) {
        if (!store(address, writes.pageDistance(address), value)) {
            writeUnpaged(address, value, inCycle);
        }
    }

    private void writeUnpaged(int address, int value, int inCycle) {
        if (!store(address, writes.highRamDistance(address), value)) {
            bus.write(address, value, timeOf(inCycle));
        }
    }

    private boolean store(int address, int distance, int value) {
        quietSince = NOWHERE;
        if (distance == PageTable.UNMAPPED) {
            return false;
        }
        memory[address + distance] = (byte) value;
        return true;
    }

    int byteAt(int index) {
        return memory[index] & 0xFF;
    }

    public long timeOf(int cycles) {
        return now + (long) cycles * cycle;
    }

    private static boolean isInOam(int address) {
        return address >> 8 == 0xFE;
    }

    @Override
    public void transfer(StateStream state) {
        super.transfer(state);
        interruptsOn = state.flag(interruptsOn);
        interruptsComingOn = state.flag(interruptsComingOn);
    }
}
