package sixelboy.core.cartridge;

/**
 * The MMM01 of game collections. A menu in the last 32 KiB sets the upper bank bits and masks some of the lower ones;
 * it then maps the game, which locks those bits and leaves what looks like an MBC1.
 */
final class Mmm01 extends Mapper {
    static final int MAPPED = 0x40;
    private static final int MODE_LOCKED = 0x40;
    private static final int MULTIPLEXED = 0x40;
    private static final int LAST_BANK = 0x1FF;

    /** The bits of each register that an MBC1 has. */
    private static final int[] GAME_BITS = {0x0F, 0x1F, 0x03, 0x01};

    Mmm01(CartridgeRam ram) {
        super(ram);
    }

    private boolean isMapped() {
        return (registers[ENABLE] & MAPPED) != 0;
    }

    private int romMask() {
        return registers[MODE] >> 1 & 0x1E;
    }

    private int ramMask() {
        return registers[ENABLE] >> 4 & 3;
    }

    @Override
    void writeControl(int address, int value, long now) {
        int register = address >> 13;
        int locked = switch (register) {
            case ROM_BANK -> romMask();
            case RAM_BANK -> ramMask();
            case MODE -> (registers[RAM_BANK] & MODE_LOCKED) == 0 ? 0 : 1;
            default -> 0;
        };
        int writable = (isMapped() ? GAME_BITS[register] : 0x7F) & ~locked;
        super.writeControl(address, (value & writable) | (registers[register] & ~writable), now);
    }

    @Override
    void remap() {
        boolean multiplexed = (registers[MODE] & MULTIPLEXED) != 0;
        int romLow = registers[ROM_BANK] & 0x1F;
        int romMiddle = registers[ROM_BANK] >> 5 & 3;
        int romHigh = (registers[RAM_BANK] >> 4 & 3) << 7;
        int ramLow = registers[RAM_BANK] & 3;
        int ramLowInMode = (registers[MODE] & 1) == 0 ? ramLow & ramMask() : ramLow;
        if (isMapped()) {
            lowBank = romHigh | (multiplexed ? ramLowInMode : romMiddle) << 5 | (romLow & romMask());
            highBank = romHigh | (multiplexed ? ramLow : romMiddle) << 5 | romLow;
            if ((romLow & ~romMask()) == 0) {
                highBank |= 1;
            }
        } else {
            lowBank = LAST_BANK - 1;
            highBank = LAST_BANK;
        }
        ramBank = isRamEnabled() ? (registers[RAM_BANK] & 0x0C) | (multiplexed ? romMiddle : ramLowInMode) : NO_RAM;
    }
}
