package sixelboy.core;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import sixelboy.core.cpu.Cpu;
import sixelboy.core.cpu.RegisterFile;
import sixelboy.core.machine.Breakpoints;
import sixelboy.core.machine.CpuRunner;
import sixelboy.core.machine.Machine;
import sixelboy.core.video.FrameBuffer;

/**
 * Stops, steps, looks into and changes one console; see {@link GameBoy#debugger}. A stop makes {@link GameBoy#runFrame}
 * return {@link Stop#BREAKPOINT}. Looking changes nothing, and neither does stopping.
 *
 * <p>Hooks may look at the console, but must not run or change it. A bank may be {@link GameBoy#ANY_BANK}.
 */
public final class Debugger {
    /** A breakpoint or watchpoint that is set. */
    public interface Point {
        /** Takes it away again. */
        void remove();
    }

    private static final int ADDRESSES = 0x10000;
    private static final int LONGEST_STEP_FRAMES = 60;

    private final GameBoy gameBoy;
    private final Machine machine;
    private final Step next;
    private final TracedCpu traced;

    Debugger(GameBoy gameBoy, Machine machine) {
        this.gameBoy = gameBoy;
        this.machine = machine;
        next = new Step(machine);
        traced = new TracedCpu(machine);
    }

    /** {@return the instruction at PC} It is the same object each time, and holds until the console runs. */
    public Step next() {
        next.decodeUnfetched();
        return next;
    }

    /**
     * Runs up to the next instruction, which may be an interrupt's.
     *
     * @return false if none has come within a second
     */
    public boolean step() {
        pause();
        for (int frame = 0; frame < LONGEST_STEP_FRAMES; frame++) {
            if (gameBoy.runFrame() == Stop.BREAKPOINT) {
                return true;
            }
        }
        cancelPause();
        return false;
    }

    /** Makes the console stop after the present instruction, before the next. A tracer may call this too. */
    public void pause() {
        machine.breakpoints.pauseAfter(machine.cpu.now);
    }

    /** Takes back a {@link #pause} that has not happened yet. */
    public void cancelPause() {
        machine.breakpoints.cancelPause();
    }

    /**
     * Asks a hook, before each instruction in a range, whether to stop. One that always says no is a way to run your
     * own code at an address. The rest of the program runs at nearly full speed.
     *
     * @param bank the range's bank
     * @param first its lowest address
     * @param last its highest address
     * @param hook returns true to stop
     * @return the way to remove it
     */
    public Point addBreakpoint(int bank, int first, int last, Predicate<Step> hook) {
        Objects.checkFromToIndex(first, last + 1, ADDRESSES);
        return add(bank, first, last, Breakpoints.ANY_OPCODE, hook);
    }

    /**
     * Asks a hook, before each execution of an opcode, whether to stop. Any but {@code LD B,B} makes the console
     * slower.
     *
     * @param opcode an unprefixed one, from 0 to 255
     * @param hook returns true to stop
     * @return the way to remove it
     */
    public Point addOpcodeBreakpoint(int opcode, Predicate<Step> hook) {
        return add(GameBoy.ANY_BANK, 0, ADDRESSES - 1, Objects.checkIndex(opcode, 0x100), hook);
    }

    private Point add(int bank, int first, int last, int opcode, Predicate<Step> hook) {
        var entry = new Breakpoints.Entry(bank, first, last, opcode, () -> hook.test(next()));
        machine.breakpoints.add(entry);
        return () -> machine.breakpoints.remove(entry);
    }

    /**
     * Asks a hook, after each access to a range by the CPU, whether to stop before the next instruction. DMA and
     * fetches are not seen. While there is a watchpoint, the console runs as slowly as when traced.
     *
     * @param bank the range's bank
     * @param first its lowest address
     * @param last its highest address
     * @param onWrite true to see writes, false to see reads
     * @param hook returns true to stop
     * @return the way to remove it
     */
    public Point addWatchpoint(int bank, int first, int last, boolean onWrite, Predicate<MemoryAccess> hook) {
        Objects.checkFromToIndex(first, last + 1, ADDRESSES);
        var watch = new Watchpoints.Watch(bank, first, last, onWrite, hook);
        traced.watchpoints.add(watch);
        traced.attachIfNeeded();
        return () -> {
            traced.watchpoints.remove(watch);
            traced.attachIfNeeded();
        };
    }

    /**
     * Shows each instruction to a tracer. The console does the same, but more slowly.
     *
     * @param tracer replaces any earlier one
     */
    public void trace(Tracer tracer) {
        traced.setTracer(Optional.of(tracer));
    }

    /** Ends {@link #trace}. */
    public void stopTracing() {
        traced.setTracer(Optional.empty());
    }

    /**
     * Sets the CPU's registers. Another PC also wakes a CPU that is halted or locked.
     *
     * @param to the values, which are cut to their registers' sizes
     */
    public void setRegisters(Registers to) {
        Cpu cpu = machine.cpu;
        cpu.setAf((to.a() & 0xFF) << 8 | (to.f() & 0xF0));
        cpu.setPair(RegisterFile.B, to.b() << 8 | (to.c() & 0xFF));
        cpu.setPair(RegisterFile.D, to.d() << 8 | (to.e() & 0xFF));
        cpu.setPair(RegisterFile.H, to.h() << 8 | (to.l() & 0xFF));
        cpu.sp = to.sp() & 0xFFFF;
        if (cpu.pc != (to.pc() & 0xFFFF)) {
            machine.runner.jumpTo(to.pc() & 0xFFFF);
        }
    }

    /**
     * As {@link GameBoy#poke(int, int, int)}, but a write to the mapper or an I/O register has the effect that the
     * CPU's would.
     *
     * @param bank the bank of RAM
     * @param address from 0 to 0xFFFF
     * @param value its low byte counts
     */
    public void write(int bank, int address, int value) {
        machine.inspector.write(bank, Objects.checkIndex(address, ADDRESSES), value & 0xFF);
    }

    /**
     * {@return the bank that is mapped at an address; 0 where there are none}
     *
     * @param address from 0 to 0xFFFF
     */
    public int bankAt(int address) {
        return machine.inspector.bankAt(Objects.checkIndex(address, ADDRESSES));
    }

    /** {@return whether the CPU waits in HALT or STOP} */
    public boolean isAsleep() {
        CpuRunner.Mode mode = machine.runner.mode();
        return mode == CpuRunner.Mode.HALTED || mode == CpuRunner.Mode.STOPPED;
    }

    /** {@return the dots since the frame's first line began, with 456 to a line; negative while the LCD is off} */
    public int beam() {
        return machine.ppu.dotsIntoFrame(machine.cpu.now);
    }

    /**
     * {@return the frame that is being drawn} Only the lines that the {@link #beam} has finished belong to it. It
     * changes as the console runs: {@link Frame#copy} keeps it.
     */
    public Frame frameSoFar() {
        FrameBuffer soFar = machine.ppu.pictureSoFar(machine.cpu.now);
        return machine.sgb.isPresent()
                ? new Frame(machine.sgb.get().coloured(soFar), machine.sgb.get())
                : new Frame(soFar, machine.chipset);
    }

    /**
     * {@return the colour that an index has now, as in {@link GameBoy#lcdFrame}}
     *
     * @param index four for each background palette, and from 32 on for each object palette
     */
    public int colour(int index) {
        return machine.ppu.palettes.colourNow(Objects.checkIndex(index, Frame.PALETTE_SIZE));
    }

    /** {@return whether a CGB's own features are on: its palettes, tile attributes and second bank of video RAM} */
    public boolean isInCgbMode() {
        return machine.ppu.isCgbMode();
    }
}
