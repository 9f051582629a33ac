package sixelboy.core.cartridge;

/** Wisdom Tree's board: one latch, which takes the low byte of a write's address as the number of a 32 KiB bank. */
final class WisdomTree extends Mapper {
    private static final int LATCH = 0;

    WisdomTree(CartridgeRam ram) {
        super(ram);
    }

    @Override
    void remap() {
        lowBank = 2 * registers[LATCH];
        highBank = lowBank + 1;
    }

    @Override
    void writeControl(int address, int value, long now) {
        registers[LATCH] = address & 0xFF;
        remap();
    }

    @Override
    int addressOf(int register) {
        return registers[LATCH];
    }
}
