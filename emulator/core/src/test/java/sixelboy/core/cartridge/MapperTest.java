package sixelboy.core.cartridge;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.core.cartridge.Roms.banks;
import static sixelboy.core.cartridge.Roms.cartridge;
import static sixelboy.core.cartridge.Roms.rom;
import static sixelboy.core.cartridge.Roms.withLogo;
import static sixelboy.core.cartridge.Roms.write;
import static sixelboy.core.cartridge.Roms.writeAt;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sixelboy.core.base.Memory;

class MapperTest {
    @Test
    void plainRamNeedsNoEnabling() {
        Cartridge cartridge = write(cartridge(0x09, 2, 2), 0x2000, 0, 0xA123, 0x42);
        assertThat(banks(cartridge)).containsExactly(0, 1);
        assertThat(cartridge.peekRam((cartridge.ramOffset() - Memory.CARTRIDGE_RAM) / 0x2000, 0xA123))
                .isEqualTo(0x42);
    }

    @Test
    void smallRamRepeatsAndMissingRamReadsAsOnes() {
        assertThat(write(cartridge(0x02, 2, 1), 0, 0x0A, 0xA001, 7).readRam(0xA801))
                .isEqualTo(7);
        assertThat(write(cartridge(0x02, 2, 0), 0, 0x0A, 0xA001, 7).readRam(0xA001))
                .isEqualTo(0xFF);
    }

    @Test
    void mbc1SkipsBankZeroAndMovesTheLowBankInModeOne() {
        Cartridge cartridge = cartridge(0x01, 128, 0);
        assertThat(banks(write(cartridge, 0x2000, 0x20, 0x4000, 2))).containsExactly(0, 0x41);
        assertThat(banks(write(cartridge, 0x6000, 1))).containsExactly(0x40, 0x41);
        cartridge.reset(0);
        assertThat(banks(cartridge)).containsExactly(0, 1);
    }

    @Test
    void aSecondLogoMakesAnMbc1AMulticart() {
        var cartridge = Roms.cartridge(withLogo(rom(0x01, 64, 0), 0x40000));
        assertThat(banks(write(cartridge, 0x2000, 0x12, 0x4000, 2, 0x6000, 1))).containsExactly(0x20, 0x22);
    }

    @Test
    void mbc2DecodesAddressBitEightAndStoresNibbles() {
        Cartridge cartridge = write(cartridge(0x06, 16, 0), 0x0100, 5, 0x2000, 0x0A, 0xA001, 0x34);
        assertThat(banks(cartridge)).containsExactly(0, 5);
        assertThat(cartridge.readRam(0xA201)).isEqualTo(0xF4);
        assertThat(cartridge.ramOffset()).isEqualTo(-1);
    }

    @Test
    void mbc30ReachesTwiceAsFarAsMbc3() {
        Cartridge small = write(cartridge(0x10, 128, 3), 0, 0x0A, 0x2000, 0x80, 0x4000, 7, 0xA000, 1);
        assertThat(banks(small)).containsExactly(0, 1);
        assertThat(small.readRam(0xA000)).isEqualTo(0xFF);
        Cartridge large = write(cartridge(0x10, 256, 5), 0, 0x0A, 0x2000, 0x80, 0x4000, 7, 0xA000, 1);
        assertThat(banks(large)).containsExactly(0, 0x80);
        assertThat(large.peekRam(7, 0xA000)).isEqualTo(1);
    }

    @Test
    void mbc5HasNineBitsAndBankZero() {
        Cartridge cartridge = cartridge(0x19, 512, 0);
        assertThat(banks(write(cartridge, 0x2000, 0))).containsExactly(0, 0);
        assertThat(banks(write(cartridge, 0x3000, 1, 0x2000, 3))).containsExactly(0, 0x103);
    }

    @Test
    void theMotorBitRumblesAndSelectsNoRam() {
        Cartridge cartridge = writeAt(cartridge(0x1E, 2, 4), 100, 0, 0x0A, 0x4000, 9, 0xA000, 5);
        writeAt(cartridge, 350, 0x4000, 1);
        assertThat(cartridge.rumble(1000)).isEqualTo(0.25);
        assertThat(cartridge.rumble(2000)).isZero();
        assertThat(cartridge.peekRam(1, 0xA000)).isEqualTo(5);
    }

    @Test
    void mmm01StartsInItsMenuAndLocksTheChosenGame() {
        byte[] rom = withLogo(rom(0x01, 32, 0), 30 * 0x4000);
        rom[30 * 0x4000 + 0x147] = 0x0B;
        var cartridge = Roms.cartridge(rom);
        assertThat(banks(cartridge)).containsExactly(30, 31);
        assertThat(banks(write(cartridge, 0x2000, 8, 0x6000, 0x30, 0x0000, 0x40)))
                .containsExactly(8, 9);
        assertThat(banks(write(cartridge, 0x6000, 0, 0x0000, 0, 0x2000, 0x13))).containsExactly(8, 11);
    }

    @Test
    void anMmm01DumpedMenuFirstIsTurnedRound() {
        Cartridge cartridge = cartridge(0x0B, 32, 0);
        assertThat(banks(cartridge)).containsExactly(0, 1);
        assertThat(banks(write(cartridge, 0x0000, 0x40))).containsExactly(2, 3);
    }

    @Test
    void huc1SwapsItsRamForInfrared() {
        Cartridge cartridge = write(cartridge(0xFF, 64, 3), 0x2000, 0x21, 0x4000, 2, 0xA000, 9, 0, 0x0E, 0xA000, 1);
        assertThat(banks(cartridge)).containsExactly(0, 0x21);
        assertThat(cartridge.readRam(0xA000)).isEqualTo(0xC0);
        assertThat(write(cartridge, 0, 0).readRam(0xA000)).isEqualTo(9);
    }

    @Test
    void mbc7LatchesTheTiltOnlyAfterErasing() {
        Cartridge cartridge = write(cartridge(0x22, 4, 0), 0, 0x0A, 0x4000, 0x40);
        cartridge.setTilt(1, -1);
        assertThat(write(cartridge, 0xA010, 0xAA).readRam(0xA020)).isZero();
        write(cartridge, 0xA000, 0x55, 0xA010, 0xAA);
        assertThat(cartridge.readRam(0xA030) << 8 | cartridge.readRam(0xA020)).isEqualTo(0x8160);
        assertThat(cartridge.readRam(0xA050) << 8 | cartridge.readRam(0xA040)).isEqualTo(0x8240);
    }

    @Test
    void mbc7EepromIsWrittenOnlyWhenEnabled() {
        Cartridge cartridge = write(cartridge(0x22, 4, 0), 0, 0x0A, 0x4000, 0x40);
        String writeWordFive = "1 01 00000101 0001001000110100";
        String readWordFive = "01 10 00000101 0000000000000000";
        exchange(cartridge, writeWordFive);
        assertThat(exchange(cartridge, readWordFive)).isEqualTo(0xFFFF);
        exchange(cartridge, "1 00 11000000");
        exchange(cartridge, writeWordFive);
        assertThat(exchange(cartridge, readWordFive)).isEqualTo(0x1234);
        assertThat(cartridge.saveBattery(0, 0)).hasSize(256).containsSequence(0x34, 0x12);
        exchange(cartridge, "1 00 01000000 1010101010101010");
        assertThat(exchange(cartridge, readWordFive)).isEqualTo(0xAAAA);
        exchange(cartridge, "1 11 00000101");
        assertThat(exchange(cartridge, readWordFive)).isEqualTo(0xFFFF);
    }

    /** Clocks bits into the EEPROM, and returns the last 17 that it answered. */
    private static int exchange(Cartridge cartridge, String bits) {
        write(cartridge, 0xA080, 0);
        int answer = 0;
        for (int bit : bits.replace(" ", "").chars().toArray()) {
            write(cartridge, 0xA080, 0x80 | (bit & 1) << 1, 0xA080, 0xC0 | (bit & 1) << 1);
            answer = answer << 1 | (cartridge.readRam(0xA080) & 1);
        }
        return answer & 0x1FFFF;
    }

    @Test
    void romPatchesPickTheirBanksAndCanBeUndone() {
        Cartridge cartridge = cartridge(0x19, 4, 0);
        int[] before = allOf(cartridge);
        cartridge.patchRom(0x4000, 0x77, 2);
        cartridge.patchRom(0x4001, 0x55, -1);
        cartridge.patchRom(0x4001, 0x66, 0);
        assertThat(cartridge.peekRom(2, 0x4000)).isEqualTo(0x77);
        assertThat(cartridge.peekRom(3, 0x4000)).isEqualTo(3);
        assertThat(cartridge.peekRom(3, 0x4001)).isEqualTo(0x66);
        assertThat(cartridge.peekRom(0, 0x0001)).isZero();
        cartridge.clearRomPatches();
        assertThat(allOf(cartridge)).isEqualTo(before);
    }

    @Test
    void everyAddressOfTheLargestRomCanBePatchedAndPutBack() {
        Cartridge cartridge = Roms.cartridge(0x19, 512, 0);
        for (int address = 0; address < 0x8000; address++) {
            cartridge.patchRom(address, 0x5A, -1);
        }
        assertThat(cartridge.peekRom(511, 0x7FFF)).isEqualTo(0x5A);
        cartridge.clearRomPatches();
        assertThat(cartridge.peekRom(511, 0x7FFF)).isZero();
        assertThat(cartridge.peekRom(511, 0x4000)).isEqualTo(0xFF);
    }

    private static int[] allOf(Cartridge cartridge) {
        return IntStream.range(0, 4 * 0x4000)
                .map(at -> cartridge.peekRom(at / 0x4000, at))
                .toArray();
    }
}
