package sixelboy.core.cartridge;

import sixelboy.core.base.StateStream;

/** The MBC5. A rumble cartridge wires the RAM bank's top bit to its motor. */
final class Mbc5 extends Mapper {
    private static final int ROM_BANK_HIGH = MODE;
    private static final int MOTOR = 8;

    private final int motorBit;
    private long measuredFrom;
    private long measuredTo;
    private long motorTime;

    Mbc5(CartridgeRam ram, boolean hasRumble) {
        super(ram);
        motorBit = hasRumble ? MOTOR : 0;
    }

    @Override
    void remap() {
        highBank = (registers[ROM_BANK_HIGH] & 1) << 8 | registers[ROM_BANK];
        ramBank = registers[ENABLE] == 0x0A ? registers[RAM_BANK] & 0x0F & ~motorBit : NO_RAM;
    }

    @Override
    void writeControl(int address, int value, long now) {
        switch (address >> 12) {
            case 0, 1 -> registers[ENABLE] = value;
            case 2 -> registers[ROM_BANK] = value;
            case 3 -> registers[ROM_BANK_HIGH] = value;
            case 4, 5 -> {
                measureMotor(now);
                registers[RAM_BANK] = value;
            }
            default -> {}
        }
        remap();
    }

    @Override
    int addressOf(int register) {
        return register == ROM_BANK_HIGH ? 0x3000 : super.addressOf(register);
    }

    private void measureMotor(long now) {
        if ((registers[RAM_BANK] & motorBit) != 0) {
            motorTime += now - measuredTo;
        }
        measuredTo = now;
    }

    /** The share of the time since the last call for which the motor was on. */
    double rumble(long now) {
        measureMotor(now);
        double share = motorTime > 0 ? Math.min((double) motorTime / Math.max(now - measuredFrom, 1), 1) : 0;
        measuredFrom = now;
        motorTime = 0;
        return share;
    }

    @Override
    void transfer(StateStream state) {
        super.transfer(state);
        measuredFrom = state.time(measuredFrom);
        measuredTo = state.time(measuredTo);
        motorTime = state.i64(motorTime);
    }
}
