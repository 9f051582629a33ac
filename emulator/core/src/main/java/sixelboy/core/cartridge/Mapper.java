package sixelboy.core.cartridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import sixelboy.core.base.StateStream;
import sixelboy.core.bess.BessState;

/** A bank-switching chip: a few write-only registers, from which the banks in view follow. */
abstract class Mapper {
    static final int NO_RAM = -1;

    // Most mappers decode 0000-7FFF into four registers with these jobs.
    static final int ENABLE = 0;
    static final int ROM_BANK = 1;
    static final int RAM_BANK = 2;
    static final int MODE = 3;

    final CartridgeRam ram;
    final int[] registers = new int[4];
    int lowBank;
    int highBank;

    /** The bank that reads from A000 see, or {@link #NO_RAM}. */
    int ramBank;

    /** An infrared port has taken the RAM's place. */
    boolean showsInfrared;

    Mapper(CartridgeRam ram) {
        this.ram = ram;
    }

    /** Derives the three banks from the registers. */
    abstract void remap();

    final boolean isRamEnabled() {
        return (registers[ENABLE] & 0x0F) == 0x0A;
    }

    void reset(long now) {
        Arrays.fill(registers, 0);
        registers[ROM_BANK] = 1;
        remap();
    }

    void writeControl(int address, int value, long now) {
        registers[address >> 13] = value;
        remap();
    }

    int readRam(int address) {
        return ramBank == NO_RAM ? 0xFF : ram.read(CartridgeRam.index(ramBank, address));
    }

    /** The same, for a mapper whose answer depends on the time. */
    int readRam(int address, long now) {
        return readRam(address);
    }

    void writeRam(int address, int value, long now) {
        if (ramBank != NO_RAM) {
            ram.write(CartridgeRam.index(ramBank, address), value);
        }
    }

    /** What follows the RAM in a save file. */
    byte[] saveClock(long unixSeconds, long now) {
        return new byte[0];
    }

    /** Returns whether the footer's layout is a known one. */
    boolean loadClock(byte[] footer, long unixSeconds, long now) {
        return footer.length == 0;
    }

    /** Takes as much of a save file as fits, and returns whether its size is a known one. */
    boolean loadBattery(byte[] save, long unixSeconds, long now) {
        int length = Math.min(save.length, ram.size());
        for (int index = 0; index < length; index++) {
            ram.write(index, save[index]);
        }
        return length == ram.size() && loadClock(Arrays.copyOfRange(save, length, save.length), unixSeconds, now);
    }

    /** The BESS block that holds the save file's footer. */
    Optional<BessState.Chip> clockBlock() {
        return Optional.empty();
    }

    /** An address at which this register is written. */
    int addressOf(int register) {
        return register << 13;
    }

    void describe(BessState state, long unixSeconds, long now) {
        ByteBuffer writes = ByteBuffer.allocate(3 * registers.length).order(ByteOrder.LITTLE_ENDIAN);
        // An MMM01's registers lock one another, and can only be set in this order.
        for (int register : new int[] {ROM_BANK, MODE, RAM_BANK, ENABLE}) {
            writes.putChar((char) addressOf(register)).put((byte) registers[register]);
        }
        state.mapperWrites = writes.array();
        clockBlock().ifPresent(block -> state.chips.put(block, saveClock(unixSeconds, now)));
    }

    /** Call after a reset. */
    void adopt(BessState state, long now) {
        ByteBuffer writes = ByteBuffer.wrap(state.mapperWrites).order(ByteOrder.LITTLE_ENDIAN);
        while (writes.hasRemaining()) {
            int address = writes.getChar();
            int value = writes.get() & 0xFF;
            if (address < Header.WINDOW) {
                writeControl(address, value, now);
            } else {
                writeRam(address, value, now);
            }
        }
        clockBlock().map(state.chips::get).ifPresent(footer -> {
            loadClock(footer, 0, now); // As it stands: the caller knows how old the state is.
            ram.noteChange();
        });
    }

    void transfer(StateStream state) {
        for (int i = 0; i < registers.length; i++) {
            registers[i] = state.u8(registers[i]);
        }
        remap();
    }
}
