package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads from A000 of a cartridge that has no RAM. */
class OpenBusTest {
    @ParameterizedTest
    @CsvSource({
        "DMG, 0x0200, 0100A0 0A, 0x0A",
        "CGB, 0x0200, 0100A0 0A, 0x0A",
        "DMG, 0x0200, FA34B2, 0xB2",
        "DMG, 0x3FFE, FA34B2, 0xB2",
        "DMG, 0x0200, 2100A0 2A, 0x2A",
        "DMG, 0x0200, 2100A0 AF B6, 0xB6",
        "DMG, 0x0200, 3100A0 F1, 0xF1",
        // BIT 0,(HL) sees its own 46. The flags then go to A.
        "DMG, 0x0200, 2100A0 37 CB46 F5 C1 79, 0xB0",
        "DMG, 0xC000, 0100A0 0A, 0x0A",
        "CGB, 0xC000, 0100A0 0A, 0xFF",
        "DMG, 0xFF80, 0100A0 0A, 0xFF"
    })
    void theyGiveTheLastByteOnTheCartridgesBus(Model model, int place, String code, int a) {
        String hex = code.replace(" ", "") + "18FE";
        int[] bytes = IntStream.range(0, hex.length() / 2)
                .map(i -> HexFormat.fromHexDigits(hex, 2 * i, 2 * i + 2))
                .toArray();
        var rom = new RomBuilder();
        for (int i = 0; i < bytes.length && place >= 0x8000; i++) {
            rom.store(place + i, bytes[i]);
        }
        rom.op(0xC3, place, place >> 8);
        if (place < 0x8000) {
            rom.at(place).op(bytes);
        }
        GameBoy gameBoy = rom.start(model);
        gameBoy.runFrames(2);

        assertThat(gameBoy.registers().a()).isEqualTo(a);
    }
}
