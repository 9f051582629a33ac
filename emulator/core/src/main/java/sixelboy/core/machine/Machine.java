package sixelboy.core.machine;

import java.util.Arrays;
import sixelboy.core.audio.Apu;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.Revision;
import sixelboy.core.base.Schedule;
import sixelboy.core.base.Section;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;
import sixelboy.core.cartridge.Cartridge;
import sixelboy.core.cpu.Cpu;
import sixelboy.core.io.Joypad;
import sixelboy.core.io.Serial;
import sixelboy.core.io.Timer;
import sixelboy.core.video.Ppu;

/** The units, wired together. */
public final class Machine {
    public final Revision revision;
    public final Cartridge cartridge;
    public final Cpu cpu;
    public final Ppu ppu;
    public final Apu apu;
    public final Joypad joypad;
    public final Serial serial;
    public final CpuRunner runner;
    public final Inspector inspector = new Inspector(this);
    public final Breakpoints breakpoints = new Breakpoints(this);

    final Schedule schedule = new Schedule();
    final Divider divider = new Divider();
    final Interrupts interrupts = new Interrupts(schedule);
    final Timer timer = new Timer(divider, interrupts);
    final MemoryMap map;
    final Hdma hdma;
    final Ports ports;

    /** In STOP the divider stands still, and with it the timer and the link port. */
    private boolean dividerStopped;

    /**
     * @param bootRom empty to start in the state that one leaves
     * @param shortcuts false to step every dot, halted cycle and idle loop, which must give the same results
     */
    public Machine(byte[] rom, Revision revision, byte[] bootRom, boolean shortcuts) {
        this.revision = revision;
        cartridge = new Cartridge(rom);
        map = new MemoryMap(cartridge, bootRom);
        joypad = new Joypad(interrupts);
        serial = new Serial(divider, interrupts);
        apu = new Apu(revision, divider, shortcuts);
        ppu = new Ppu(revision, cartridge.memory(), divider, interrupts, schedule, this::readForDma, shortcuts);
        hdma = new Hdma(this);
        ports = new Ports(this);
        cpu = new Cpu(cartridge.memory(), map.reads, map.writes, ports, interrupts, schedule);
        runner = new CpuRunner(this, shortcuts);
        powerOn();
    }

    /** Time goes on across a power cycle, for the cartridge's clock. */
    public void powerOn() {
        long now = (cpu.now + 7) & ~7;
        cpu.now = now;
        cpu.interruptsOn = cpu.interruptsComingOn = dividerStopped = false;
        cpu.pc = 0;
        runner.setMode(CpuRunner.Mode.RUNNING);
        ColdRam.fill(cartridge.memory(), revision);
        setDivider(0, false, now);
        cartridge.reset(now);
        map.powerOn();
        ports.powerOn();
        timer.powerOn(now);
        serial.load(0, 0);
        joypad.write(0);
        hdma.powerOn();
        ppu.powerOn(now);
        apu.powerOn(now);
        interrupts.setEnabled(0);
        interrupts.setRequested(0);
        if (!map.isBooting()) {
            new BootState(this).apply();
        }
    }

    /** Brings up to date what the CPU can notice without asking. */
    void catchUp(long now) {
        catchUpInterrupts(now);
        if (map.isContended()) {
            ppu.catchUpOam(now);
            if (!ppu.oamDma.isBusy()) {
                map.setContended(false);
            }
        }
    }

    void catchUpAll() {
        catchUp(cpu.now);
        ppu.catchUpOam(cpu.now);
        if (!dividerStopped) {
            timer.catchUp(cpu.now);
            serial.catchUp(cpu.now);
        }
    }

    void catchUpInterrupts(long now) {
        ppu.catchUp(now);
        catchUpDivided(now);
    }

    void catchUpDivided(long now) {
        if (!dividerStopped && Math.min(timer.nextInterruptTime(), serial.nextInterruptTime()) <= now) {
            timer.catchUp(now);
            serial.catchUp(now);
        }
    }

    long nextEvent() {
        long next = Math.min(ppu.nextSignal(), ppu.oamDma.endTime());
        if (dividerStopped) {
            return next;
        }
        boolean timerWakes = (interrupts.enabled() & Interrupts.TIMER) != 0;
        return Math.min(
                next, Math.min(serial.nextInterruptTime(), timerWakes ? timer.nextInterruptTime() : Time.NEVER));
    }

    void resetDivider(long now) {
        timer.beforeDividerReset(now);
        serial.beforeDividerReset(now);
        restartDivider(0, divider.isDoubleSpeed(), now);
    }

    /** Call just after {@link #resetDivider}, while every bit that clocks anything is still low. */
    void changeSpeed(long now) {
        timer.catchUp(now);
        serial.catchUp(now);
        ppu.catchUpOam(now);
        restartDivider((int) divider.count(now), !divider.isDoubleSpeed(), now);
    }

    private void restartDivider(int count, boolean doubleSpeed, long now) {
        apu.beforeDividerReset(now);
        setDivider(count, doubleSpeed, now);
        apu.afterDividerReset(now);
    }

    void stopDivider(long now) {
        resetDivider(now);
        dividerStopped = true;
    }

    void startDivider(long now) {
        dividerStopped = false;
        restartDivider(0, divider.isDoubleSpeed(), now);
    }

    void setDivider(int count, boolean doubleSpeed, long now) {
        divider.set(count, doubleSpeed, now);
        cpu.cycle = 4 << divider.cycleShift();
        timer.resume(now);
        serial.resume(now);
    }

    /** From E000 up, a DMG's DMA reads work RAM, and a CGB's nothing. */
    void readForDma(int address, byte[] into, int at, int length) {
        if (address >= MemoryMap.ECHO && revision.isCgb()) {
            Arrays.fill(into, at, at + length, (byte) 0xFF);
        } else if (address >= MemoryMap.WORK_RAM) {
            System.arraycopy(cartridge.memory(), MemoryMap.workRamIndex(map.workRamBank(), address), into, at, length);
        } else {
            boolean cartridgeRam = address >= MemoryMap.CARTRIDGE_RAM;
            for (int i = 0; i < length; i++) {
                into[at + i] = (byte)
                        (cartridgeRam
                                ? cartridge.readRam(address + i, cpu.timeOf(0))
                                : inspector.peekMemory(-1, address + i));
            }
        }
    }

    public void transfer(StateStream state) {
        if (!state.isLoading()) {
            catchUpAll();
        }
        state.section(Section.CPU);
        long now = state.time(cpu.now);
        state.require(now >= 0 && now != Time.NEVER && now % 4 == 0);
        cpu.now = now;
        cpu.transfer(state);
        runner.transfer(state);
        state.section(Section.DIVIDER);
        divider.transfer(state);
        state.require(divider.count(now) >= 0 && (revision.isCgb() || !divider.isDoubleSpeed()));
        cpu.cycle = 4 << divider.cycleShift();
        dividerStopped = state.flag(dividerStopped);
        state.section(Section.INTERRUPTS);
        interrupts.transfer(state);
        state.section(Section.TIMER);
        timer.transfer(state, now);
        state.section(Section.SERIAL);
        serial.transfer(state, now);
        state.section(Section.JOYPAD);
        joypad.transfer(state);
        state.section(Section.PORTS);
        ports.transfer(state);
        state.section(Section.HDMA);
        hdma.transfer(state);
        state.section(Section.CARTRIDGE);
        cartridge.transfer(state);
        state.section(Section.MEMORY);
        map.transfer(state);
        state.section(Section.PPU);
        ppu.transfer(state, now);
        state.section(Section.APU);
        apu.transfer(state, now);
        if (state.section(Section.RESAMPLER)) {
            apu.transferOutput(state);
        } else {
            apu.restartOutput(now);
        }
    }
}
