package sixelboy.core.cartridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import sixelboy.core.base.StateStream;
import sixelboy.core.bess.BessState;

/** The MBC7: an accelerometer and a serial EEPROM behind registers at A000. */
final class Mbc7 extends Mapper {
    private static final int ERASED = 0x8000;
    private static final int LEVEL = 0x81D0;
    private static final int GRAVITY = 0x70;

    private final Eeprom eeprom;
    private int sensorX = LEVEL;
    private int sensorY = LEVEL;
    private int latchedX;
    private int latchedY;
    private boolean latchArmed;

    Mbc7(CartridgeRam ram) {
        super(ram);
        eeprom = new Eeprom(ram);
    }

    /** Positive is towards the right and the bottom, where the sensor reads less. */
    void setTilt(double x, double y) {
        sensorX = reading(x);
        sensorY = reading(y);
    }

    private static int reading(double tilt) {
        return LEVEL - (int) Math.round(GRAVITY * Math.max(-1, Math.min(tilt, 1)));
    }

    @Override
    void reset(long now) {
        super.reset(now);
        eeprom.reset();
        latchedX = ERASED;
        latchedY = ERASED;
        latchArmed = false;
    }

    @Override
    void remap() {
        highBank = registers[ROM_BANK];
        ramBank = NO_RAM;
    }

    /** The register at this address, or -1. */
    private int register(int address) {
        return isRamEnabled() && registers[RAM_BANK] == 0x40 && address < 0xB000 ? address >> 4 & 0x0F : -1;
    }

    @Override
    int readRam(int address) {
        return switch (register(address)) {
            case 2 -> latchedX & 0xFF;
            case 3 -> latchedX >> 8;
            case 4 -> latchedY & 0xFF;
            case 5 -> latchedY >> 8;
            case 6 -> 0;
            case 8 -> eeprom.pins();
            default -> 0xFF;
        };
    }

    @Override
    void writeRam(int address, int value, long now) {
        int register = register(address);
        if (register == 0 && value == 0x55) {
            latchedX = ERASED;
            latchedY = ERASED;
            latchArmed = true;
        } else if (register == 1 && value == 0xAA && latchArmed) {
            latchedX = sensorX;
            latchedY = sensorY;
            latchArmed = false;
        } else if (register == 8) {
            eeprom.drive(value);
        }
    }

    @Override
    void describe(BessState state, long unixSeconds, long now) {
        super.describe(state, unixSeconds, now);
        ByteBuffer block = ByteBuffer.allocate(BessState.Chip.MBC7.length).order(ByteOrder.LITTLE_ENDIAN);
        eeprom.describe(block);
        block.put(0, (byte) (block.get(0) | (latchArmed ? 1 : 0)))
                .putChar((char) latchedX)
                .putChar((char) latchedY);
        state.chips.put(BessState.Chip.MBC7, block.array());
    }

    @Override
    void adopt(BessState state, long now) {
        super.adopt(state, now);
        if (state.chips.containsKey(BessState.Chip.MBC7)) {
            ByteBuffer block =
                    ByteBuffer.wrap(state.chips.get(BessState.Chip.MBC7)).order(ByteOrder.LITTLE_ENDIAN);
            latchArmed = (block.get(0) & 1) != 0;
            eeprom.adopt(block);
            latchedX = block.getChar();
            latchedY = block.getChar();
        }
    }

    @Override
    void transfer(StateStream state) {
        super.transfer(state);
        eeprom.transfer(state);
        latchedX = state.u16(latchedX);
        latchedY = state.u16(latchedY);
        latchArmed = state.flag(latchArmed);
    }
}
