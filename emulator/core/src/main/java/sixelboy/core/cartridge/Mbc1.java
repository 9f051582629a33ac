package sixelboy.core.cartridge;

/** The MBC1. Its two-bit register extends the ROM bank, and in mode 1 also picks the low ROM bank and the RAM bank. */
final class Mbc1 extends Mapper {
    private final int wiredBits;

    /** A multicart leaves the ROM bank's fifth bit unconnected. */
    Mbc1(CartridgeRam ram, boolean multicart) {
        super(ram);
        wiredBits = multicart ? 4 : 5;
    }

    @Override
    void remap() {
        int upper = registers[RAM_BANK] & 3;
        int upperInMode = (registers[MODE] & 1) == 0 ? 0 : upper;
        int lower = Math.max(registers[ROM_BANK] & 0x1F, 1);
        lowBank = upperInMode << wiredBits;
        highBank = (upper << wiredBits) | (lower & ((1 << wiredBits) - 1));
        ramBank = isRamEnabled() ? upperInMode : NO_RAM;
    }
}
