package sixelboy.core.cartridge;

import java.util.Arrays;
import sixelboy.core.base.Memory;
import sixelboy.core.base.StateStream;

/** The cartridge's RAM, which repeats to fill any range, and the count of changes that a save file would show. */
final class CartridgeRam {
    static final int BANK_BYTES = 0x2000;

    private final byte[] memory;
    private final int size;
    private final byte[] beforeLoad;
    private long changes;

    CartridgeRam(byte[] memory, int size) {
        this.memory = memory;
        this.size = size;
        beforeLoad = new byte[size];
        Arrays.fill(memory, Memory.CARTRIDGE_RAM, Memory.CARTRIDGE_RAM + size, (byte) 0xFF);
    }

    int size() {
        return size;
    }

    static int index(int bank, int address) {
        return bank * BANK_BYTES + (address & (BANK_BYTES - 1));
    }

    /** Where a byte lies in the memory array. */
    int offset(int index) {
        return Memory.CARTRIDGE_RAM + (index & (size - 1));
    }

    int read(int index) {
        return size == 0 ? 0xFF : memory[offset(index)] & 0xFF;
    }

    void write(int index, int value) {
        if (size != 0 && memory[offset(index)] != (byte) value) {
            memory[offset(index)] = (byte) value;
            changes++;
        }
    }

    long changes() {
        return changes;
    }

    /** Counts a change to the clock, which shares the battery. */
    void noteChange() {
        changes++;
    }

    /** The contents, followed by the footer. */
    byte[] save(byte[] footer) {
        var save = new byte[size + footer.length];
        System.arraycopy(memory, Memory.CARTRIDGE_RAM, save, 0, size);
        System.arraycopy(footer, 0, save, size, footer.length);
        return save;
    }

    void transfer(StateStream state) {
        if (state.isLoading()) {
            System.arraycopy(memory, Memory.CARTRIDGE_RAM, beforeLoad, 0, size);
        }
        state.bytes(memory, Memory.CARTRIDGE_RAM, size);
        if (state.isLoading()
                && !Arrays.equals(memory, Memory.CARTRIDGE_RAM, Memory.CARTRIDGE_RAM + size, beforeLoad, 0, size)) {
            changes++;
        }
    }
}
