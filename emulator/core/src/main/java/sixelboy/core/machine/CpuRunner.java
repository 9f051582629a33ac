package sixelboy.core.machine;

import java.util.List;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;
import sixelboy.core.cpu.Cpu;
import sixelboy.core.video.Ppu;

/** Runs the CPU from event to event, and does what comes between instructions: interrupts, HDMA, HALT and STOP. */
public final class CpuRunner {
    /** Why {@link #run} returned. */
    public enum Outcome {
        FRAME,
        BREAKPOINT,
        TIME
    }

    /** What the CPU is doing. */
    public enum Mode {
        RUNNING,
        HALTED,
        STOPPED,
        LOCKED
    }

    private static final List<Mode> MODE_CODES = List.of(Mode.RUNNING, Mode.HALTED, Mode.STOPPED, Mode.LOCKED);
    private static final int FIRST_VECTOR = 0x40;
    private static final int NOTHING = -1;
    /** A speed switch halts the CPU until the divider, which STOP cleared, has counted this far. */
    private static final int SPEED_SWITCH_COUNT = 0x20004;

    private static final int CYCLES_BEFORE_DOUBLE_SPEED = 2;

    private final Machine machine;
    private final Cpu cpu;
    private final Interrupts interrupts;
    private final Schedule schedule;
    private final Ppu ppu;
    private final Hdma hdma;
    private final boolean shortcuts;
    private Mode mode = Mode.RUNNING;

    /** HALT has fetched the next opcode without advancing PC. */
    private boolean haltBug;

    /** The opcode at PC, if it was fetched before the CPU lost the bus. */
    private int fetched = NOTHING;

    /** When the halt of a speed switch ends by itself. */
    private long wakeTime = Time.NEVER;

    /** The breakpoint at PC has been reported. */
    private boolean atBreakpoint;

    CpuRunner(Machine machine, boolean shortcuts) {
        this.machine = machine;
        this.cpu = machine.cpu;
        this.interrupts = machine.interrupts;
        this.schedule = machine.schedule;
        this.ppu = machine.ppu;
        this.hdma = machine.hdma;
        this.shortcuts = shortcuts;
    }

    public Mode mode() {
        return mode;
    }

    /** Puts the CPU in a mode, with nothing left over from its last instruction. */
    public void setMode(Mode mode) {
        this.mode = mode;
        haltBug = atBreakpoint = false;
        fetched = NOTHING;
        wakeTime = Time.NEVER;
    }

    public Outcome run(long limit) {
        while (true) {
            long now = cpu.now;
            machine.catchUp(now);
            if (ppu.lcd.takeFrameEnd()) {
                return Outcome.FRAME;
            }
            if (now >= limit) {
                return Outcome.TIME;
            }
            long deadline = shortcuts ? Math.min(limit, machine.nextEvent()) : now;
            if (mode != Mode.RUNNING) {
                sleep(deadline);
            } else if (hdma.isRequested()) {
                runHdma();
            } else if (cpu.interruptsOn && interrupts.pending() != 0) {
                dispatchInterrupt();
            } else if (!execute(deadline)) {
                return Outcome.BREAKPOINT;
            }
        }
    }

    /** The CPU gives up the bus after its opcode fetch, and needs an M-cycle to take it back. */
    private void runHdma() {
        int handover = fetched == NOTHING ? cpu.cycle : 0;
        if (fetched == NOTHING) {
            fetch();
        }
        cpu.now = hdma.run(cpu.now) + handover;
    }

    private void fetch() {
        fetched = cpu.read(cpu.pc, 0);
    }

    /** Returns false at a breakpoint. */
    private boolean execute(long deadline) {
        int opcode = fetched != NOTHING ? fetched : cpu.read(cpu.pc, 0);
        atBreakpoint = !atBreakpoint && machine.breakpoints.isHit(opcode, cpu.pc);
        if (atBreakpoint) {
            return false;
        }
        schedule.setDeadline(deadline);
        if (cpu.interruptsComingOn) {
            cpu.interruptsComingOn = false;
            cpu.interruptsOn = true;
            if (interrupts.pending() != 0) {
                schedule.wakeNow();
            }
        }
        cpu.pc = (cpu.pc - (haltBug ? 1 : 0)) & 0xFFFF;
        haltBug = false;
        fetched = NOTHING;
        switch (cpu.run(opcode)) {
            case HALT -> halt();
            case STOP -> stop();
            case ILLEGAL_OPCODE -> {
                cpu.pc = (cpu.pc - 1) & 0xFFFF;
                mode = Mode.LOCKED;
            }
            case DEADLINE, TRAP -> {}
        }
        return true;
    }

    /** The vector is chosen as PC is pushed, so that push can change it, or cancel it (mooneye ie_push). */
    private void dispatchInterrupt() {
        int returnAddress = (cpu.pc - (haltBug ? 1 : 0)) & 0xFFFF;
        haltBug = atBreakpoint = false;
        fetched = NOTHING;
        cpu.interruptsOn = cpu.interruptsComingOn = false;
        cpu.driveAddressLines(cpu.sp, 2);
        cpu.pushByte(returnAddress >> 8, 3);
        machine.catchUpInterrupts(cpu.timeOf(4));
        int chosen = Integer.lowestOneBit(interrupts.pending());
        cpu.pushByte(returnAddress & 0xFF, 4);
        // The flag clears half an M-cycle later, and swallows a repeated request until then. On a CGB that includes
        // the timer's and the link port's, which come at the end of the cycle (gambatte tima/*_late_retrigger).
        machine.catchUpInterrupts(cpu.timeOf(4) + cpu.cycle / 2);
        if (machine.revision.isCgb()) {
            machine.catchUpDivided(cpu.timeOf(5));
        }
        interrupts.setRequested(interrupts.requested() & ~chosen);
        cpu.pc = chosen == 0 ? 0 : FIRST_VECTOR + 8 * Integer.numberOfTrailingZeros(chosen);
        cpu.now = cpu.timeOf(5);
    }

    /** With an interrupt pending, or HDMA asking for the bus, the next opcode is fetched twice. */
    private void halt() {
        machine.catchUp(cpu.now);
        boolean pending = interrupts.pending() != 0;
        haltBug = pending || hdma.isRequested();
        if (haltBug) {
            fetch();
        }
        if (!pending) {
            fallAsleep(Mode.HALTED);
            cpu.now += cpu.cycle;
        }
    }

    /** OAM DMA gets one more M-cycle before its clock stops. */
    private void fallAsleep(Mode sleep) {
        mode = sleep;
        hdma.onHalt(cpu.now);
        if (ppu.oamDma.isBusy()) {
            ppu.catchUpOam(cpu.now + cpu.cycle);
            ppu.oamDma.pause();
        }
    }

    /** Skips to the first M-cycle at or after the deadline, and sees whether the CPU wakes there. */
    private void sleep(long deadline) {
        int cycle = cpu.cycle;
        boolean woken =
                mode == Mode.HALTED ? interrupts.pending() != 0 : mode == Mode.STOPPED && machine.joypad.isAnyLineLow();
        long span = woken ? 0 : Math.min(deadline, wakeTime) - cpu.now;
        cpu.now += Math.max(cycle, (span + cycle - 1) & -cycle);
        if (mode == Mode.HALTED) {
            // A halted CPU looks at the interrupts ahead of the cycle in which it would go on.
            machine.catchUpInterrupts(cpu.now - (machine.revision.isCgb() ? cycle : cycle / 2));
            if (interrupts.pending() != 0 || cpu.now >= wakeTime) {
                wake();
            }
        } else if (woken) {
            machine.startDivider(cpu.now);
            ppu.lcd.setStarved(false);
            wake();
        }
    }

    private void wake() {
        mode = Mode.RUNNING;
        wakeTime = Time.NEVER;
        hdma.onWake(cpu.now);
        ppu.oamDma.resume(cpu.now + cpu.cycle);
    }

    /** Pan Docs charts what STOP does, by the buttons, KEY1 and pending interrupts. */
    private void stop() {
        long now = cpu.now;
        machine.catchUp(now);
        boolean pending = interrupts.pending() != 0;
        if (pending || hdma.isRequested()) {
            fetch();
        } else {
            cpu.pc = (cpu.pc + 1) & 0xFFFF;
        }
        if (machine.joypad.isAnyLineLow()) {
            if (!pending) {
                halt();
            }
        } else if (machine.ports.isSpeedSwitchArmed()) {
            switchSpeed(pending);
        } else {
            ppu.lcd.setStarved(ppu.mode(now) != 3 || !machine.revision.isCgb());
            machine.stopDivider(now);
            fallAsleep(Mode.STOPPED);
        }
    }

    private void switchSpeed(boolean interruptPending) {
        boolean faster = !machine.divider.isDoubleSpeed();
        boolean blockDue = hdma.isRequested() && !interruptPending;
        if (!interruptPending) {
            fallAsleep(Mode.HALTED);
        }
        machine.ports.disarmSpeedSwitch();
        machine.timer.beforeSpeedSwitch(machine.revision, cpu.now);
        machine.resetDivider(cpu.now);
        cpu.now += faster ? (long) CYCLES_BEFORE_DOUBLE_SPEED * cpu.cycle : 0;
        machine.changeSpeed(cpu.now);
        ppu.speedChanged(cpu.now);
        if (faster && blockDue) {
            hdma.runLastBlock(cpu.now);
        }
        if (!interruptPending) {
            wakeTime = machine.divider.timeOf(SPEED_SWITCH_COUNT);
        }
    }

    void transfer(StateStream state) {
        mode = state.oneOf(mode, MODE_CODES);
        haltBug = state.flag(haltBug);
        fetched = state.inRange(fetched, NOTHING, 0xFF);
        wakeTime = state.time(wakeTime);
        atBreakpoint = state.flag(atBreakpoint);
    }
}
