package sixelboy.core;

import java.util.OptionalInt;
import java.util.function.IntConsumer;

/** A Game Boy or Game Boy Color with a cartridge in it. Not thread-safe. */
@SuppressWarnings("DoNotCallSuggester")
public final class GameBoy {
    public static final int CLOCKS_PER_SECOND = 4_194_304;
    public static final int CLOCKS_PER_FRAME = 70_224;
    public static final int SAMPLE_RATE = 48_000;

    /** Enough room for {@link #readSamples}. */
    public static final int MAX_SAMPLES = 4096;

    public static final int ANY_BANK = -1;

    /** A console with this cartridge, as its boot ROM leaves it. Throws IllegalArgumentException, with a message for users, for a bad ROM or an unsupported mapper. */
    public GameBoy(byte[] rom, Model model) {
        throw new UnsupportedOperationException();
    }

    /** A console that starts in the given boot ROM. Throws IllegalArgumentException if its size does not fit the model. */
    public GameBoy(byte[] rom, Model model, byte[] bootRom) {
        throw new UnsupportedOperationException();
    }

    public Model model() {
        throw new UnsupportedOperationException();
    }

    public CartridgeInfo cartridge() {
        throw new UnsupportedOperationException();
    }

    /** Switches off and on again. Cartridge RAM and clock are kept. */
    public void reset() {
        throw new UnsupportedOperationException();
    }

    /** The held buttons, as an OR of {@link Button#mask}. */
    public void setButtons(int mask) {
        throw new UnsupportedOperationException();
    }

    public void press(Button button) {
        throw new UnsupportedOperationException();
    }

    public void release(Button button) {
        throw new UnsupportedOperationException();
    }

    /** Runs to the end of a frame, or to a breakpoint. */
    public Stop runFrame() {
        throw new UnsupportedOperationException();
    }

    /** Runs this many frames, ignoring breakpoints. */
    public void runFrames(int count) {
        throw new UnsupportedOperationException();
    }

    /** Runs to the end of a frame, a breakpoint or that time, whichever comes first. */
    public Stop runUntil(long clock) {
        throw new UnsupportedOperationException();
    }

    /** Normal-speed clocks since power-on. */
    public long clock() {
        throw new UnsupportedOperationException();
    }

    /** The last complete frame. The same object each time; it changes as the machine runs. */
    public Frame frame() {
        throw new UnsupportedOperationException();
    }

    /** Whether frames are drawn (default: yes). Timing is unaffected. Switch it on one frame before the frame that is wanted. */
    public void setDrawing(boolean on) {
        throw new UnsupportedOperationException();
    }

    /** Whether sound is made (default: no). The game cannot tell. */
    public void setSound(boolean on) {
        throw new UnsupportedOperationException();
    }

    /** Copies the last frame's sound, left and right interleaved, and returns the number of shorts. */
    public int readSamples(short[] into) {
        throw new UnsupportedOperationException();
    }

    /** With sound on: the clock at which the mixed, unfiltered output last changed. */
    public long lastSoundChange() {
        throw new UnsupportedOperationException();
    }

    /** The rumble motor's share of the last frame spent on, from 0 to 1. */
    public double rumble() {
        throw new UnsupportedOperationException();
    }

    /** Tilts an MBC7 cartridge; each axis from -1 to 1. */
    public void setTilt(double x, double y) {
        throw new UnsupportedOperationException();
    }

    public Registers registers() {
        throw new UnsupportedOperationException();
    }

    /** The address of the illegal opcode that has locked the CPU, if any. */
    public OptionalInt lockedAt() {
        throw new UnsupportedOperationException();
    }

    /** A byte as the CPU's address space maps it, with no side effect and no lock. */
    public int peek(int address) {
        throw new UnsupportedOperationException();
    }

    /** A byte of one bank of ROM, video RAM, cartridge RAM (enabled or not) or work RAM; elsewhere the bank is ignored. */
    public int peek(int bank, int address) {
        throw new UnsupportedOperationException();
    }

    /** Writes to RAM, in the given bank or with {@link #ANY_BANK} the mapped one. */
    public void poke(int bank, int address, int value) {
        throw new UnsupportedOperationException();
    }

    /** Makes a ROM address read as a value in each bank where it holds {@code compare}, or with -1 in all. */
    public void patchRom(int address, int value, int compare) {
        throw new UnsupportedOperationException();
    }

    public void clearRomPatches() {
        throw new UnsupportedOperationException();
    }

    /** Stops before each execution of this unprefixed opcode. */
    public void breakAtOpcode(int opcode) {
        throw new UnsupportedOperationException();
    }

    /** Stops before the instruction at this address, in the given bank or {@link #ANY_BANK}. */
    public void breakAtAddress(int bank, int address) {
        throw new UnsupportedOperationException();
    }

    public void clearBreakpoints() {
        throw new UnsupportedOperationException();
    }

    /** Receives each byte that the game sends through the link port. */
    public void onSerial(IntConsumer listener) {
        throw new UnsupportedOperationException();
    }

    /** A count that rises whenever the battery-backed memory or the clock's setting changes. */
    public long batteryChanges() {
        throw new UnsupportedOperationException();
    }

    /** The contents of a .sav file. */
    public byte[] saveBattery(long unixSeconds) {
        throw new UnsupportedOperationException();
    }

    /** Loads a .sav file of any size; the clock advances by the time since its stamp. Returns whether its size was a known one. */
    public boolean loadBattery(byte[] save, long unixSeconds) {
        throw new UnsupportedOperationException();
    }

    /** The size of a snapshot; constant for one machine. */
    public int snapshotSize() {
        throw new UnsupportedOperationException();
    }

    /** Writes the exact state, at fixed offsets and without allocating, for use within this process (rewind). */
    public void snapshot(byte[] into) {
        throw new UnsupportedOperationException();
    }

    /** Returns to a snapshot, including its frame and cartridge RAM. */
    public void restore(byte[] snapshot) {
        throw new UnsupportedOperationException();
    }

    /** A state file: versioned, exact, checksummed, and ending in a BESS part. */
    public byte[] saveState(long unixSeconds) {
        throw new UnsupportedOperationException();
    }

    /** Loads our own state file or any BESS one. Throws IllegalArgumentException, with a message for users, and changes nothing, if it is damaged or of another game or model. */
    public void loadState(byte[] state) {
        throw new UnsupportedOperationException();
    }

    /** The console that a state file was made on. Throws IllegalArgumentException if it is no state file. */
    public static Model modelOfState(byte[] state) {
        throw new UnsupportedOperationException();
    }
}
