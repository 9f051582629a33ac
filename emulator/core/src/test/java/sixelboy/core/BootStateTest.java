package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a game finds when it starts. */
class BootStateTest {
    private static RomBuilder licensed(int oldLicensee, String newLicensee, String title) {
        var rom = new RomBuilder().at(0x134);
        title.chars().forEach(rom::op);
        rom.at(0x144);
        newLicensee.chars().forEach(rom::op);
        return rom.at(0x14B).op(oldLicensee).at(RomBuilder.START);
    }

    private static String bytes(GameBoy gameBoy, int bank, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(address -> "%02X".formatted(gameBoy.peek(bank, address)))
                .collect(Collectors.joining());
    }

    private static List<Integer> colourRam(GameBoy gameBoy, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(gameBoy.machine.ppu.palettes::colourNow)
                .toList();
    }

    @Test
    void aCgbHasClearedItsSecondBankOfWorkRamButForItsNotes() {
        GameBoy gameBoy = licensed(1, "", "TETRIS").start(Model.CGB);

        assertThat(bytes(gameBoy, 2, 0xD000, 0xD010)).isEqualTo("DB000000000000000700000000000000");
        assertThat(bytes(gameBoy, 2, 0xD010, 0xD840)).matches("0+");
        assertThat(bytes(gameBoy, 2, 0xD840, 0xD880)).isEqualTo("FF7F".repeat(32));
        assertThat(bytes(gameBoy, 3, 0xD100, 0xD800)).contains("FF");
    }

    @Test
    void highRamHoldsTheStackAndOnACgbTheLogo() {
        RomBuilder rom =
                new RomBuilder().inColour().at(0x104).op(0x12).at(0x133).op(0x34);

        assertThat(bytes(rom.start(Model.DMG), 0, 0xFFFA, 0xFFFE)).isEqualTo("39012E00");
        assertThat(bytes(rom.start(Model.CGB), 0, 0xFF80, 0xFFB0)).matches("12(00){46}34");
        assertThat(bytes(rom.start(Model.CGB), 0, 0xFFF2, 0xFFFE)).isEqualTo("71024D01C1FF0D00D305F900");
    }

    @Test
    void aCgbClearsOamOnEachStart() {
        GameBoy gameBoy = new RomBuilder().start(Model.CGB);
        gameBoy.poke(0, 0xFE9F, 0x55);
        gameBoy.reset();

        assertThat(gameBoy.peek(0xFE9F)).isZero();
    }

    @Test
    void aFirstHdmaGoesOnFromTheBootRoms() {
        GameBoy gameBoy =
                new RomBuilder().inColour().store(0xFF55, 0).loopForever().start(Model.CGB);
        gameBoy.poke(1, 0xD430, 0x55);
        gameBoy.runFrame();

        assertThat(gameBoy.peek(0, 0x99D0)).isEqualTo(0x55);
    }

    @Test
    void aColourGamesObjectColoursAreTheSameNoiseEachTime() {
        GameBoy gameBoy = new RomBuilder().inColour().start(Model.CGB);
        List<Integer> objects = colourRam(gameBoy, 32, 64);

        assertThat(colourRam(gameBoy, 0, 32)).containsOnly(0x7FFF);
        assertThat(objects).doesNotHaveDuplicates().doesNotContain(0);
        assertThat(objects.get(0) & 0xFF).isZero();
        gameBoy.machine.ppu.palettes.setRam(100, 0);
        gameBoy.reset();
        assertThat(colourRam(gameBoy, 32, 64)).isEqualTo(objects);
    }

    @ParameterizedTest
    @CsvSource({"59, 0", "60, 1"})
    void theDividerStartsAtEight(int nops, int div) {
        var bootRom = new byte[0x100];
        System.arraycopy(HexFormat.of().parseHex("F00418FE"), 0, bootRom, nops, 4);
        var gameBoy = new GameBoy(new RomBuilder().rom(), Model.DMG, bootRom);
        gameBoy.runFrame();

        assertThat(gameBoy.registers().a()).isEqualTo(div);
    }

    /** The counts are those that DocBoy's boot_div tests measure. */
    @ParameterizedTest
    @CsvSource({
        "0x80, 0x00, '', 0x80, 0x00, 0x1EA0",
        "0x80, 0x33, '', 0x80, 0x00, 0x1E9C",
        "0x80, 0x33, 00, 0x80, 0x00, 0x1EC0",
        "0x80, 0x01, '', 0x80, 0x00, 0x2FA8",
        "0x00, 0x00, '', 0x00, 0x00, 0x267C",
        "0x00, 0x33, '', 0x00, 0x00, 0x2678",
        "0x00, 0x33, 00, 0x00, 0x00, 0x269C",
        "0x00, 0x01, '', 0x00, 0x00, 0x28D4",
        "0x00, 0x01, '', 0x16, 0x00, 0x2D94",
        "0x00, 0x01, '', 0x6F, 0x00, 0x3394",
        "0x00, 0x01, '', 0xEA, 0x00, 0x3784",
        "0x00, 0x01, '', 0x46, 0x41, 0x360C",
        "0x00, 0x01, '', 0x46, 0x45, 0x333C",
        "0x00, 0x01, '', 0x46, 0x52, 0x3BE0",
        "0x00, 0x01, '', 0xBF, 0x20, 0x357C",
        "0x00, 0x01, '', 0xF4, 0x2D, 0x3EC4"
    })
    void aCgbsBootTakesAsLongAsTheHeaderMakesIt(int flag, int old, String licensee, int sum, int letter, int count) {
        RomBuilder rom = licensed(old, licensee, "").at(0x134).op(sum - letter - flag, 0, 0, letter);
        GameBoy gameBoy = rom.at(0x143).op(flag).at(RomBuilder.START).start(Model.CGB);
        while (gameBoy.peek(0xFF04) < 0x40) {
            gameBoy.runUntil(gameBoy.clock() + 4);
        }

        assertThat(0x4000 - gameBoy.clock()).isEqualTo(count);
    }

    @ParameterizedTest
    @CsvSource({
        "0x01, '', TETRIS, 7FFF 03FF 001F 0000 7FFF 03FF 001F 0000 7FFF 03FF 001F 0000",
        "0x33, 01, ZELDA, 7FFF 421F 1CF2 0000 7FFF 03E0 0206 0120 7FFF 7E8C 7C00 0000",
        // Both sum to 61.
        "0x01, '', POKEMON BLUE, 7FFF 7E8C 7C00 0000 7FFF 421F 1CF2 0000 7FFF 7E8C 7C00 0000",
        "0x01, '', VEGAS STAKES, 7FFF 1BEF 0200 0000 7FFF 421F 1CF2 0000 7FFF 7E8C 7C00 0000",
        // A known sum with an unknown fourth letter; an unknown sum; other licensees.
        "0x01, '', POKMEON BLUE, 7FFF 1BEF 6180 0000 7FFF 421F 1CF2 0000 7FFF 421F 1CF2 0000",
        "0x01, '', NONE, 7FFF 1BEF 6180 0000 7FFF 421F 1CF2 0000 7FFF 421F 1CF2 0000",
        "0x08, 01, TETRIS, 7FFF 1BEF 6180 0000 7FFF 421F 1CF2 0000 7FFF 421F 1CF2 0000",
        "0x33, 08, TETRIS, 7FFF 1BEF 6180 0000 7FFF 421F 1CF2 0000 7FFF 421F 1CF2 0000"
    })
    void aDmgGameGetsTheColoursOfItsTitle(int old, String licensee, String title, String colours) {
        GameBoy gameBoy = licensed(old, licensee, title)
                .store(0xFF47, 0xE4)
                .store(0xFF48, 0xE4)
                .store(0xFF49, 0xE4)
                .loopForever()
                .start(Model.CGB);
        gameBoy.runFrame();
        List<Integer> expected =
                Stream.of(colours.split(" ", -1)).map(HexFormat::fromHexDigits).toList();

        assertThat(gameBoy.cartridge().coloursByTitle()).isEqualTo(expected);
        assertThat(colourRam(gameBoy, 0, 4)).isEqualTo(expected.subList(0, 4));
        assertThat(colourRam(gameBoy, 32, 40)).isEqualTo(expected.subList(4, 12));
    }
}
