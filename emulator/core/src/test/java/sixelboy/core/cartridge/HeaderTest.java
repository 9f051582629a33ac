package sixelboy.core.cartridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sixelboy.core.cartridge.Roms.rom;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.core.bess.BessState;

class HeaderTest {
    @ParameterizedTest
    @CsvSource({
        "0x00, 2, 0, ROM only, 0, false",
        "0x09, 2, 2, ROM and RAM, 8192, true",
        "0x00, 4, 0, MBC3, 0, false",
        "0x01, 4, 1, MBC1, 2048, false",
        "0x02, 4, 0, MBC1, 0, false",
        "0x06, 4, 0, MBC2, 512, true",
        "0x10, 128, 3, MBC3, 32768, true",
        "0x10, 128, 5, MBC30, 65536, true",
        "0x11, 256, 0, MBC30, 0, false",
        "0x1E, 4, 4, MBC5, 131072, true",
        "0x22, 4, 0, MBC7, 256, true",
        "0xFF, 4, 3, HuC1, 32768, true",
        "0xFC, 64, 4, Pocket Camera, 131072, true",
        "0xC6, 2, 0, ROM only, 0, false",
        "0xC6, 2, 2, ROM and RAM, 8192, false",
        "0x97, 16, 0, MBC5, 0, false",
        "0x20, 2, 0, ROM only, 0, true",
        "0xFD, 3, 0, MBC5, 0, true"
    })
    void namesTheMapperAndItsRam(int type, int banks, int ramCode, String name, int ramBytes, boolean battery) {
        var header = new Header(rom(type, banks, ramCode));
        assertThat(header.mapperName()).isEqualTo(name);
        assertThat(header.ramBytes()).isEqualTo(ramBytes);
        assertThat(header.hasBattery()).isEqualTo(battery);
    }

    @ParameterizedTest
    @CsvSource({"0x20, MBC6", "0xFD, TAMA5", "0xBC, TPP1"})
    void anUnsupportedMapperIsRefusedByName(int type, String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Roms.cartridge(type, 8, 0))
                .withMessageContaining(name);
    }

    @Test
    void aMenuThatCallsItselfAnMbc3IsAnMmm01s() {
        byte[] rom = Roms.withLogo(rom(0x01, 32, 0), 30 * 0x4000);
        rom[30 * 0x4000 + 0x147] = 0x11;

        assertThat(new Header(rom).mapperName()).isEqualTo("MMM01");
        assertThat(Roms.banks(Roms.cartridge(rom))).containsExactly(30, 31);
    }

    @Test
    void aSmallMbc3GameThatWasDumpedTwiceOverIsNoMenu() {
        byte[] twice = Arrays.copyOf(Roms.withLogo(rom(0x11, 2, 0), 0), 0x10000);
        System.arraycopy(twice, 0, twice, 0x8000, 0x8000);

        assertThat(new Header(twice).mapperName()).isEqualTo("MBC3");
    }

    @ParameterizedTest
    @CsvSource({"0x00, 0x00, WISDOM TREE", "0x00, 0x00, WISDOM OF WISDOM\0TREE", "0xC0, 0xD1, -"})
    void wisdomTreesBoardTakesA32KibBankFromTheAddress(int type, int destination, String text) {
        byte[] rom = rom(type, 8, 0);
        rom[0x14A] = (byte) destination;
        System.arraycopy(text.getBytes(ISO_8859_1), 0, rom, 0x5000, text.length());
        Cartridge cartridge = Roms.cartridge(rom);

        assertThat(Roms.banks(cartridge)).containsExactly(0, 1);
        assertThat(Roms.banks(Roms.write(cartridge, 0x0002, 0xFF))).containsExactly(4, 5);
        var portable = new BessState();
        cartridge.describe(portable, 0, 0);
        assertThat(Roms.banks(Roms.write(cartridge, 0x7F01, 0x00))).containsExactly(2, 3);
        cartridge.adopt(portable, 0);
        assertThat(Roms.banks(cartridge)).containsExactly(4, 5);
    }

    @Test
    void impossibleSizesAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Header(new byte[100]))
                .withMessageContaining("100 bytes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Header(new byte[(8 << 20) + 1]))
                .withMessageContaining("8 MiB");
    }

    @Test
    void oddSizesArePaddedWithOnes() {
        assertThat(Roms.cartridge(new byte[336]).peekRom(-1, 0x7FFF)).isEqualTo(0xFF);
        var cartridge = Roms.cartridge(Arrays.copyOf(rom(0, 4, 0), 40_000));
        assertThat(Roms.banks(Roms.write(cartridge, 0x2000, 2))).containsExactly(0, 2);
        assertThat(cartridge.peekRom(3, 0x4000)).isEqualTo(0xFF);
    }

    @Test
    void aTrailerIsNoBankButTheEndOfAnUnpaddedRomIs() {
        byte[] rom = Arrays.copyOf(rom(0x19, 8, 0), 4 * 0x4000 + 64);
        assertThat(Roms.banks(Roms.write(Roms.cartridge(rom), 0x2000, 4))).containsExactly(0, 4);
        rom[0x148] = 1;
        assertThat(Roms.banks(Roms.write(Roms.cartridge(rom), 0x2000, 7))).containsExactly(0, 3);
    }

    @Test
    void theTitleIsPrintableAndStopsBeforeTheColourFlag() {
        byte[] rom = rom(0, 2, 0);
        System.arraycopy("A\033[2J\233B 12345678".getBytes(ISO_8859_1), 0, rom, 0x134, 16);
        assertThat(new Header(rom).title()).isEqualTo("A[2JB 12345678");
        rom[0x143] = (byte) 0xC0;
        assertThat(new Header(rom).title()).isEqualTo("A[2JB 1234567");
        assertThat(new Header(rom).isColourOnly()).isTrue();
    }

    @Test
    void checksumsAndLogoAreChecked() {
        var rom = new byte[0x8000];
        var blank = new Header(rom);
        assertThat(blank.isChecksumValid() || blank.isLogoValid()).isFalse();
        rom[0x14D] = (byte) 0xE7;
        assertThat(new Header(rom).isChecksumValid()).isTrue();
        assertThat(new Header(rom).isGlobalChecksumValid(rom)).isFalse();
        rom[0x14F] = (byte) 0xE7;
        assertThat(new Header(rom).isGlobalChecksumValid(rom)).isTrue();
        assertThat(new Header(Roms.withLogo(rom, 0)).isLogoValid()).isTrue();
    }
}
