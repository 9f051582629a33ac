package sixelboy.core.cartridge;

import java.util.Optional;
import sixelboy.core.base.StateStream;
import sixelboy.core.bess.BessState;

/** Hudson's HuC3. A000 shows RAM, the infrared port or the mailbox of the microcontroller that keeps the time. */
final class Huc3 extends Mapper {
    private static final int READ_ONLY_RAM = 0x00;
    private static final int COMMAND = 0x0B;
    private static final int RESPONSE = 0x0C;
    private static final int SEMAPHORE = 0x0D;
    private static final int OPEN_BIT = 0x80;
    private static final int READY = 0xFF;

    private final Huc3Clock clock;
    private int command;
    private int response;

    Huc3(CartridgeRam ram) {
        super(ram);
        clock = new Huc3Clock(ram);
    }

    private int selected() {
        return registers[ENABLE] & 0x0F;
    }

    @Override
    void remap() {
        highBank = registers[ROM_BANK] & 0x7F;
        showsInfrared = selected() == Huc1.INFRARED;
        ramBank = isRamEnabled() || selected() == READ_ONLY_RAM ? registers[RAM_BANK] & 0x0F : NO_RAM;
    }

    @Override
    int readRam(int address) {
        return switch (selected()) {
            case RESPONSE -> OPEN_BIT | (command & 0x70) | response;
            case SEMAPHORE -> READY;
            case Huc1.INFRARED -> Huc1.NO_LIGHT;
            default -> super.readRam(address);
        };
    }

    @Override
    void writeRam(int address, int value, long now) {
        if (isRamEnabled()) {
            super.writeRam(address, value, now);
        } else if (selected() == COMMAND) {
            command = value;
        } else if (selected() == SEMAPHORE && (value & 1) == 0) {
            response = clock.execute(command >> 4 & 7, command & 0x0F, now);
        }
    }

    @Override
    byte[] saveClock(long unixSeconds, long now) {
        return clock.save(unixSeconds, now);
    }

    @Override
    boolean loadClock(byte[] footer, long unixSeconds, long now) {
        return footer.length == 0 || clock.load(footer, unixSeconds, now);
    }

    @Override
    Optional<BessState.Chip> clockBlock() {
        return Optional.of(BessState.Chip.HUC3);
    }

    @Override
    void transfer(StateStream state) {
        super.transfer(state);
        clock.transfer(state);
        command = state.u8(command);
        response = state.u8(response) & 0x0F;
    }
}
