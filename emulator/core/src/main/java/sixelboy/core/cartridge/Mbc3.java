package sixelboy.core.cartridge;

import java.util.Optional;
import sixelboy.core.base.StateStream;
import sixelboy.core.bess.BessState;

/** The MBC3 and the MBC30, which has one more bit in each bank number. */
final class Mbc3 extends Mapper {
    private static final int FIRST_CLOCK_BANK = 8;

    private final Mbc3Clock clock = new Mbc3Clock();
    private final boolean hasClock;
    private final int romBankMask;
    private final int ramBanks;

    Mbc3(CartridgeRam ram, boolean mbc30, boolean hasClock) {
        super(ram);
        this.hasClock = hasClock;
        romBankMask = mbc30 ? 0xFF : 0x7F;
        ramBanks = mbc30 ? 8 : 4;
    }

    @Override
    void remap() {
        highBank = Math.max(registers[ROM_BANK] & romBankMask, 1);
        int bank = registers[RAM_BANK] & 0x0F;
        // With a clock, the banks between the RAM and the clock select nothing (rtc-invalid-banks-test).
        int selectable = hasClock ? ramBanks : FIRST_CLOCK_BANK;
        ramBank = isRamEnabled() && bank < selectable ? bank % ramBanks : NO_RAM;
    }

    @Override
    void writeControl(int address, int value, long now) {
        if (address >> 13 != MODE) {
            super.writeControl(address, value, now);
        } else if (hasClock) {
            clock.latch(now); // Any write latches, not only 0 followed by 1 (latch-rtc-test).
        }
    }

    /** The selected clock register, or a negative number. */
    private int clockRegister() {
        int register = (registers[RAM_BANK] & 0x0F) - FIRST_CLOCK_BANK;
        return hasClock && isRamEnabled() && register < Mbc3Clock.REGISTERS ? register : -1;
    }

    @Override
    int readRam(int address) {
        int register = clockRegister();
        return register < 0 ? super.readRam(address) : clock.read(register);
    }

    @Override
    void writeRam(int address, int value, long now) {
        int register = clockRegister();
        if (register < 0) {
            super.writeRam(address, value, now);
        } else if (clock.write(register, value, now)) {
            ram.noteChange();
        }
    }

    @Override
    byte[] saveClock(long unixSeconds, long now) {
        return hasClock ? clock.save(unixSeconds, now) : super.saveClock(unixSeconds, now);
    }

    @Override
    boolean loadClock(byte[] footer, long unixSeconds, long now) {
        return footer.length == 0 || clock.load(footer, unixSeconds, now);
    }

    @Override
    Optional<BessState.Chip> clockBlock() {
        return hasClock ? Optional.of(BessState.Chip.RTC) : Optional.empty();
    }

    @Override
    void transfer(StateStream state) {
        super.transfer(state);
        if (clock.transfer(state)) {
            ram.noteChange();
        }
    }
}
