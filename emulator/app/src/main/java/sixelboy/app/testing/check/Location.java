package sixelboy.app.testing.check;

import sixelboy.app.shared.Wording;
import sixelboy.core.GameBoy;

/** A place in the console's memory; its bank may be {@link GameBoy#ANY_BANK}. */
record Location(int bank, int address) {
    static final int ADDRESSES = 0x10000;

    private static final int VIDEO_RAM = 0x8000;
    private static final int WORK_RAM = 0xC000;

    /** A place as symbol files write it, where every address has a bank whether or not it can be switched. */
    static Location inBank(int bank, int address) {
        // Linkers call the switchable half of ROM or work RAM bank 0 when a program uses no banks.
        boolean switched = bank > 0 || (address >= VIDEO_RAM && address < WORK_RAM);
        return new Location(switched ? bank : GameBoy.ANY_BANK, address);
    }

    int read(GameBoy gameBoy, int offset) {
        return gameBoy.peek(bank, address + offset);
    }

    @Override
    public String toString() {
        return "$" + (bank == GameBoy.ANY_BANK ? "" : Wording.hex(bank, 2) + ":") + Wording.hex(address, 4);
    }
}
