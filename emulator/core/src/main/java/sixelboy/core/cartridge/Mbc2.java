package sixelboy.core.cartridge;

/** The MBC2, with its own RAM of four-bit cells. */
final class Mbc2 extends Mapper {
    static final int CELLS = 512;

    private static final int OPEN_BITS = 0xF0;
    private static final int ROM_BANK_LINE = 0x100;

    Mbc2(CartridgeRam ram) {
        super(ram);
    }

    @Override
    void remap() {
        highBank = Math.max(registers[ROM_BANK] & 0x0F, 1);
        ramBank = isRamEnabled() ? 0 : NO_RAM;
    }

    @Override
    void writeControl(int address, int value, long now) {
        if (address < 0x4000) {
            registers[(address & ROM_BANK_LINE) == 0 ? ENABLE : ROM_BANK] = value;
            remap();
        }
    }

    @Override
    int addressOf(int register) {
        return register == ROM_BANK ? ROM_BANK_LINE : super.addressOf(register);
    }

    @Override
    int readRam(int address) {
        return super.readRam(address) | OPEN_BITS;
    }

    @Override
    void writeRam(int address, int value, long now) {
        super.writeRam(address, value | OPEN_BITS, now);
    }

    /** Other emulators store a cell in each byte, two cells in each byte, or a whole bank that begins with the cells. */
    @Override
    boolean loadBattery(byte[] save, long unixSeconds, long now) {
        boolean packed = save.length == CELLS / 2;
        int cells = packed ? CELLS : Math.min(save.length, CELLS);
        for (int cell = 0; cell < cells; cell++) {
            ram.write(cell, (packed ? save[cell / 2] >> (cell % 2 * 4) : save[cell]) | OPEN_BITS);
        }
        return packed || save.length == CELLS || save.length == CartridgeRam.BANK_BYTES;
    }
}
