package sixelboy.app.check;

import sixelboy.app.common.Text;
import sixelboy.core.GameBoy;

/** A place in the console's memory; its bank may be {@link GameBoy#ANY_BANK}. */
record Location(int bank, int address) {
    static final int ADDRESSES = 0x10000;

    /** A place as symbol files write it, where every address has a bank whether or not it can be switched. */
    static Location inBank(int bank, int address) {
        // Linkers call the switchable half of ROM or work RAM bank 0 when a program uses no banks.
        boolean switched = bank > 0 || isVideoRam(address) || isCartridgeRam(address);
        return new Location(switched ? bank : GameBoy.ANY_BANK, address);
    }

    int read(GameBoy gameBoy, int offset) {
        int at = address + offset;
        if (bank != GameBoy.ANY_BANK) {
            return gameBoy.peek(bank, at);
        }
        // Games keep cartridge RAM disabled most of the time, when the bus shows nothing of it.
        return isCartridgeRam(at) ? gameBoy.peek(0, at) : gameBoy.peek(at);
    }

    @Override
    public String toString() {
        return "$" + (bank == GameBoy.ANY_BANK ? "" : Text.hex(bank, 2) + ":") + Text.hex(address, 4);
    }

    private static boolean isVideoRam(int address) {
        return address >= 0x8000 && address < 0xA000;
    }

    private static boolean isCartridgeRam(int address) {
        return address >= 0xA000 && address < 0xC000;
    }
}
