package sixelboy.core.cartridge;

/** Hudson's HuC1. Its RAM cannot be disabled, only swapped for an infrared port. */
final class Huc1 extends Mapper {
    static final int INFRARED = 0x0E;
    static final int NO_LIGHT = 0xC0;

    Huc1(CartridgeRam ram) {
        super(ram);
    }

    @Override
    void remap() {
        highBank = registers[ROM_BANK] & 0x3F;
        showsInfrared = (registers[ENABLE] & 0x0F) == INFRARED;
        ramBank = showsInfrared ? NO_RAM : registers[RAM_BANK] & 3;
    }

    @Override
    int readRam(int address) {
        return ramBank == NO_RAM ? NO_LIGHT : super.readRam(address);
    }
}
