package sixelboy.core;

/** Assembles a ROM for a test from bytes. The code begins at {@link #START}. */
final class RomBuilder {
    static final int START = 0x150;

    private final byte[] rom = new byte[0x8000];
    private int address;

    RomBuilder() {
        at(0x100).op(0xC3, START & 0xFF, START >> 8).at(START);
    }

    RomBuilder inColour() {
        rom[0x143] = (byte) 0x80;
        return this;
    }

    RomBuilder at(int address) {
        this.address = address;
        return this;
    }

    int address() {
        return address;
    }

    RomBuilder op(int... bytes) {
        for (int value : bytes) {
            rom[address++] = (byte) value;
        }
        return this;
    }

    /** {@code LD A,value; LD (target),A}. */
    RomBuilder store(int target, int value) {
        return op(0x3E, value).storeA(target);
    }

    RomBuilder storeA(int target) {
        return target >= 0xFF00 ? op(0xE0, target) : op(0xEA, target, target >> 8);
    }

    /** {@code JR} to itself. */
    RomBuilder loopForever() {
        return op(0x18, -2);
    }

    byte[] rom() {
        return rom.clone();
    }

    GameBoy start(Model model) {
        return new GameBoy(rom, model);
    }
}
