package sixelboy.core;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import sixelboy.core.base.Interrupts;
import sixelboy.core.base.SectionReader;
import sixelboy.core.base.StateReader;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.StateWriter;
import sixelboy.core.base.Time;
import sixelboy.core.bess.BessReader;
import sixelboy.core.bess.BessState;
import sixelboy.core.cartridge.Cartridge;
import sixelboy.core.cartridge.Sensor;
import sixelboy.core.cpu.RegisterFile;
import sixelboy.core.io.Printer;
import sixelboy.core.machine.CpuRunner;
import sixelboy.core.machine.Machine;
import sixelboy.core.machine.PortableState;

/**
 * A console with a cartridge in it. It uses no file, thread or wall clock, and is not thread-safe.
 *
 * <p>A bad ROM, boot ROM or state throws {@link IllegalArgumentException}, with a clause for users as its message.
 */
public final class GameBoy {
    public static final int CLOCKS_PER_SECOND = 4_194_304;
    public static final int CLOCKS_PER_FRAME = 70_224;
    public static final int SAMPLE_RATE = 48_000;

    /** Enough room for {@link #readSamples}. */
    public static final int MAX_SAMPLES = 4096;

    public static final int ANY_BANK = -1;

    public static final int CAMERA_WIDTH = Sensor.WIDTH;
    public static final int CAMERA_HEIGHT = Sensor.HEIGHT;

    private static final int DMG_BOOT_ROM_BYTES = 0x100;
    private static final int CGB_BOOT_ROM_BYTES = 0x900;
    private static final int ADDRESSES = 0x10000;
    private static final int LARGEST_SNAPSHOT = 384 << 10;

    private final Model model;
    private final CartridgeInfo cartridge;
    private final int romChecksum;
    final Machine machine;
    private final Frame lcdFrame;
    private final Frame frame;
    private final StateWriter writer = new StateWriter();
    private final StateReader reader = new StateReader();
    private int snapshotSize;
    private double rumble;
    private Optional<Debugger> debugger = Optional.empty();
    Optional<LinkCable> cable = Optional.empty();

    /** A console with this cartridge, as its boot ROM leaves it. */
    public GameBoy(byte[] rom, Model model) {
        this(rom, model, new byte[0], true);
    }

    /** A console that starts in the given boot ROM. */
    public GameBoy(byte[] rom, Model model, byte[] bootRom) {
        this(rom, model, checkedBootRom(bootRom, model), true);
    }

    GameBoy(byte[] rom, Model model, byte[] bootRom, boolean shortcuts) {
        this.model = model;
        cartridge = CartridgeInfo.of(rom);
        romChecksum = StateFile.checksum(rom, 0);
        machine = new Machine(rom, model.chipset, bootRom, shortcuts);
        lcdFrame = new Frame(machine.ppu.lcd.picture(), model.chipset);
        lcdFrame.coloursByTitle = cartridge.coloursByTitle();
        frame = machine.sgb.isPresent() ? new Frame(machine.sgb.get().picture(), machine.sgb.get()) : lcdFrame;
    }

    private static byte[] checkedBootRom(byte[] bootRom, Model model) {
        int size = model.chipset.isCgb() ? CGB_BOOT_ROM_BYTES : DMG_BOOT_ROM_BYTES;
        if (bootRom.length != size) {
            throw new IllegalArgumentException(
                    (model.chipset.isCgb() ? "a CGB" : model == Model.SGB ? "an SGB" : "a DMG") + " boot ROM has "
                            + size + " bytes, and this one has " + bootRom.length);
        }
        return bootRom.clone();
    }

    public Model model() {
        return model;
    }

    public CartridgeInfo cartridge() {
        return cartridge;
    }

    /** Switches off and on again. Cartridge RAM and clock are kept. */
    public void reset() {
        machine.powerOn();
    }

    /** Sets the held buttons, as an OR of {@link Button#mask}. */
    public void setButtons(int mask) {
        setButtons(mask, 0);
    }

    /** The same, after this many clocks, or at the frame's end if that comes first. A later call replaces this one. */
    public void setButtons(int mask, int clocksLater) {
        machine.lateButtons.change(mask, now() + (long) clocksLater * Time.DOT);
        if (clocksLater == 0 || mask == machine.joypad.held()) {
            machine.lateButtons.changeNow();
        }
    }

    /** Whether the game has enabled the joypad interrupt, and so can tell at which moment a button is pressed. */
    public boolean isJoypadInterruptOn() {
        return (machine.interrupts.enabled() & Interrupts.JOYPAD) != 0;
    }

    /** How many pads the game reads: 1, or on a Super Game Boy 2 or 4 while it asks for that. */
    public int padsRead() {
        return machine.joypad.pads();
    }

    public void press(Button button) {
        setButtons(machine.joypad.held() | button.mask());
    }

    public void release(Button button) {
        setButtons(machine.joypad.held() & ~button.mask());
    }

    /**
     * Runs to the end of a frame, or to a breakpoint. A frame ends at VBlank, or after {@link #CLOCKS_PER_FRAME} while
     * the LCD is off; one in which the LCD is switched can last up to twice that.
     */
    public Stop runFrame() {
        return run(Time.NEVER);
    }

    /** Runs this many frames, ignoring breakpoints. */
    public void runFrames(int count) {
        for (int done = 0; done < count; ) {
            done += runFrame() == Stop.FRAME ? 1 : 0;
        }
    }

    /** Runs to the end of a frame, a breakpoint or that {@link #clock}, whichever comes first. */
    public Stop runUntil(long clock) {
        return run(timeOf(clock));
    }

    static long timeOf(long clock) {
        return Math.min(clock, Time.NEVER / Time.DOT) * Time.DOT;
    }

    private Stop run(long limit) {
        return cable.isEmpty() ? runAlone(limit) : cable.get().run(this, limit);
    }

    /** Runs with no regard to a cable, which calls this for each of the console's turns. */
    Stop runAlone(long limit) {
        if (!machine.runner.run(limit)) {
            return machine.runner.isAtLimit() ? Stop.TIME : Stop.BREAKPOINT;
        }
        machine.lateButtons.changeNow();
        machine.apu.endFrame(now());
        rumble = machine.cartridge.rumble(now());
        return Stop.FRAME;
    }

    /** Normal-speed clocks since this console was made. A state brings its own count. */
    public long clock() {
        return now() / Time.DOT;
    }

    /** The last complete frame. It is the same object each time, and changes as the machine runs. */
    public Frame frame() {
        return frame;
    }

    /** The same, but on a Super Game Boy the shades that the game has drawn, before they are masked and coloured. */
    public Frame lcdFrame() {
        return lcdFrame;
    }

    /**
     * Whether frames are drawn (at first: yes). The game cannot tell. Switch it on a frame before the one wanted. A
     * Super Game Boy draws them all, since the game may have it keep any one, or read data from it.
     */
    public void setDrawing(boolean on) {
        machine.ppu.setDrawing(on || machine.sgb.isPresent());
    }

    /** Whether sound is made (at first: no). The game cannot tell. */
    public void setSound(boolean on) {
        machine.apu.setOutput(on);
    }

    /** Copies the last frame's sound, left and right interleaved, and returns the number of shorts. */
    public int readSamples(short[] into) {
        return machine.apu.readSamples(into);
    }

    /** With sound on: the clock at which the mixed, unfiltered output last changed. */
    public long lastSoundChange() {
        return machine.apu.lastOutputChange(now()) / Time.DOT;
    }

    /** The share of the last frame for which the rumble motor was on, from 0 to 1. */
    public double rumble() {
        return rumble;
    }

    /** Tilts an MBC7 cartridge; each axis from -1 to 1. */
    public void setTilt(double x, double y) {
        machine.cartridge.setTilt(x, y);
    }

    /**
     * Sets what a Game Boy Camera sees: {@link #CAMERA_WIDTH} by {@link #CAMERA_HEIGHT} greys, row by row, with 0 for
     * black. With none, as at first, it sees a test card. States do not hold it.
     */
    public void setScene(byte[] greys) {
        if (greys.length != 0 && greys.length != CAMERA_WIDTH * CAMERA_HEIGHT) {
            throw new IllegalArgumentException("it does not have " + CAMERA_WIDTH + "x" + CAMERA_HEIGHT + " greys");
        }
        machine.cartridge.setScene(greys);
    }

    public Registers registers() {
        RegisterFile cpu = machine.cpu;
        return new Registers(
                cpu.get(RegisterFile.A),
                cpu.af() & 0xFF,
                cpu.get(RegisterFile.B),
                cpu.get(RegisterFile.C),
                cpu.get(RegisterFile.D),
                cpu.get(RegisterFile.E),
                cpu.get(RegisterFile.H),
                cpu.get(RegisterFile.L),
                cpu.sp,
                cpu.pc);
    }

    /** The address of the illegal opcode that has locked the CPU, if any. */
    public OptionalInt lockedAt() {
        boolean locked = machine.runner.mode() == CpuRunner.Mode.LOCKED;
        return locked ? OptionalInt.of(machine.cpu.pc) : OptionalInt.empty();
    }

    /** A byte as the CPU's address space maps it, with no side effect and past the locks on video RAM and OAM. */
    public int peek(int address) {
        return peek(ANY_BANK, address);
    }

    /** A byte of one bank of ROM, video RAM, cartridge RAM (enabled or not) or work RAM. Nothing else has banks. */
    public int peek(int bank, int address) {
        return machine.inspector.peek(bank, Objects.checkIndex(address, ADDRESSES));
    }

    /** Writes to RAM, in the given bank or with {@link #ANY_BANK} the mapped one. ROM and registers are left alone. */
    public void poke(int bank, int address, int value) {
        machine.inspector.poke(bank, Objects.checkIndex(address, ADDRESSES), value & 0xFF);
    }

    /** Makes a ROM address read as a value in each bank where it holds {@code compare}, or with -1 in all. */
    public void patchRom(int address, int value, int compare) {
        machine.cartridge.patchRom(Objects.checkIndex(address, ADDRESSES / 2), value, compare);
    }

    public void clearRomPatches() {
        machine.cartridge.clearRomPatches();
    }

    /** Stops before each execution of this unprefixed opcode. Any but {@code LD B,B} makes the console slower. */
    public void breakAtOpcode(int opcode) {
        debugger().addOpcodeBreakpoint(opcode, step -> true);
    }

    /** Stops before the instruction at this address, in the given bank or {@link #ANY_BANK}. */
    public void breakAtAddress(int bank, int address) {
        debugger().addBreakpoint(bank, address, address, step -> true);
    }

    public void clearBreakpoints() {
        machine.breakpoints.clear();
    }

    /** The way to steps, watchpoints, hooks and tracing. It costs nothing until one of them is used. */
    public Debugger debugger() {
        if (debugger.isEmpty()) {
            debugger = Optional.of(new Debugger(this, machine));
        }
        return debugger.get();
    }

    /** Sets what receives each byte that the game sends through the link port. */
    public void onSerial(IntConsumer listener) {
        machine.serial.setListener(listener);
    }

    /** Plugs a Game Boy Printer into the link port for good. Snapshots and states then hold it too. */
    public void plugInPrinter(Consumer<Print> listener) {
        if (!isLinkPortFree()) {
            throw new IllegalStateException("The link port is in use.");
        }
        machine.serial.plugIn(new Printer(
                (shades, before, after, time) -> listener.accept(new Print(shades, before, after, time / Time.DOT))));
        snapshotSize = 0;
    }

    boolean isLinkPortFree() {
        return cable.isEmpty() && machine.serial.printer().isEmpty();
    }

    /** For how many clocks the printer has neither printed nor been sent a picture; 0 if there is none. */
    public long printerIdleClocks() {
        Optional<Printer> printer = machine.serial.printer();
        return printer.isEmpty() ? 0 : Math.max(0, now() - printer.get().idleSince()) / Time.DOT;
    }

    /** A count that rises whenever the battery-backed memory or the clock's setting changes. */
    public long batteryChanges() {
        return machine.cartridge.batteryChanges();
    }

    /** The contents of a .sav file. */
    public byte[] saveBattery(long unixSeconds) {
        return machine.cartridge.saveBattery(unixSeconds, now());
    }

    /** Loads a .sav file of any size, and returns whether that was a known one. The clock catches up with the time. */
    public boolean loadBattery(byte[] save, long unixSeconds) {
        return machine.cartridge.loadBattery(save, unixSeconds, now());
    }

    /** The size of a snapshot; constant for one machine. */
    public int snapshotSize() {
        if (snapshotSize == 0) {
            snapshot(new byte[LARGEST_SNAPSHOT]);
            snapshotSize = writer.size();
        }
        return snapshotSize;
    }

    /** Writes the exact state, at fixed offsets and without allocating, for use within this process. */
    public void snapshot(byte[] into) {
        machine.transfer(writer.begin(into));
    }

    /** Returns to a snapshot of any console with this ROM, model and boot ROM, with its frame and cartridge RAM. */
    public void restore(byte[] snapshot) {
        machine.transfer(reader.begin(snapshot));
    }

    /** A state file: exact, with its picture, readable by every later version, and ending in a BESS part. */
    public byte[] saveState(long unixSeconds) {
        newSnapshot();
        return StateFile.write(writer, new PortableState(machine).describe(unixSeconds), model, romChecksum);
    }

    /** Loads our own state file or any BESS one. One that is damaged, or of another game or model, changes nothing. */
    public StateFit loadState(byte[] state) {
        StateFile.require(isOfRom(state), "it belongs to another game");
        return loadStateOfOtherBuild(state);
    }

    /** Whether this is a state that was made with this very ROM. Other emulators' tell only by the ROM's header. */
    public boolean isOfThisRom(byte[] state) {
        try {
            return isOfRom(state);
        } catch (IllegalArgumentException notAState) {
            return false;
        }
    }

    /** Whether this is a state of a ROM with the same title in its header, as another build of this game has. */
    public boolean isOfThisTitle(byte[] state) {
        try {
            return new PortableState(machine).isOfThisTitle(BessReader.read(state));
        } catch (IllegalArgumentException notAState) {
            return false;
        }
    }

    private boolean isOfRom(byte[] state) {
        return StateFile.isOurs(state)
                ? new StateFile(state).romChecksum() == romChecksum
                : new PortableState(machine).isOfThisGame(BessReader.read(state));
    }

    /** As {@link #loadState}, whatever ROM the state was made with, so long as the mapper and RAM size still fit. */
    public StateFit loadStateOfOtherBuild(byte[] state) {
        if (!StateFile.isOurs(state)) {
            new PortableState(machine).adopt(BessReader.read(state));
            return StateFit.FOREIGN;
        }
        var file = new StateFile(state);
        StateFile.require(file.model() == model, "it was made on another model of console");
        Optional<SectionReader> exact = file.exactPart();
        if (exact.isEmpty()) {
            new PortableState(machine).adopt(BessReader.read(state));
            return StateFit.FALLBACK;
        }
        if (file.isVersion1() && machine.cartridge.hadOtherMapperInVersion1()) {
            BessState portable = BessReader.read(state);
            machine.cartridge.translateVersion1(portable);
            new PortableState(machine).adopt(portable);
            return StateFit.FOREIGN;
        }
        load(exact.get(), file.romChecksum() != romChecksum);
        return StateFit.EXACT;
    }

    private void load(SectionReader sections, boolean otherBuild) {
        byte[] before = newSnapshot();
        try {
            if (!sections.isComplete()) {
                machine.powerOn();
            }
            machine.transfer(sections);
            sections.endSection();
        } catch (IllegalArgumentException refusal) {
            restore(before);
            // Version 1 does not name the cartridge. Another one shows only as a misfit in a file that is whole.
            StateFile.require(!otherBuild || !StateStream.DAMAGED.equals(refusal.getMessage()), Cartridge.OTHER_BOARD);
            throw refusal;
        }
    }

    /** The console that a state file was made on. */
    public static Model modelOfState(byte[] state) {
        if (StateFile.isOurs(state)) {
            return new StateFile(state).model();
        }
        BessState portable = BessReader.read(state);
        if (portable.isSgb()) {
            return Model.SGB;
        }
        return !portable.isCgb() ? Model.DMG : portable.model.matches("CC[0ABC].") ? Model.CGB_C : Model.CGB;
    }

    private byte[] newSnapshot() {
        var snapshot = new byte[snapshotSize()];
        snapshot(snapshot);
        return snapshot;
    }

    private long now() {
        return machine.cpu.now;
    }
}
