package sixelboy.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.core.SnesRig.ATTR_BLK;
import static sixelboy.core.SnesRig.ATTR_CHR;
import static sixelboy.core.SnesRig.ATTR_DIV;
import static sixelboy.core.SnesRig.ATTR_LIN;
import static sixelboy.core.SnesRig.ATTR_SET;
import static sixelboy.core.SnesRig.ATTR_TRN;
import static sixelboy.core.SnesRig.BGP;
import static sixelboy.core.SnesRig.CHR_TRN;
import static sixelboy.core.SnesRig.LCDC;
import static sixelboy.core.SnesRig.MASK_EN;
import static sixelboy.core.SnesRig.MLT_REQ;
import static sixelboy.core.SnesRig.P1;
import static sixelboy.core.SnesRig.PAL01;
import static sixelboy.core.SnesRig.PAL03;
import static sixelboy.core.SnesRig.PAL12;
import static sixelboy.core.SnesRig.PAL_SET;
import static sixelboy.core.SnesRig.PAL_TRN;
import static sixelboy.core.SnesRig.PCT_TRN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Project;

class SuperGameBoyTest {
    private final SnesRig rig = new SnesRig();
    private final GameBoy console = rig.console;

    @ParameterizedTest
    @ValueSource(strings = {"boot_div-S", "boot_div2-S", "boot_hwio-S", "boot_regs-sgb2"})
    void itStartsAsTheBootRomLeavesIt(String test) throws IOException {
        var booted = new GameBoy(Files.readAllBytes(Corpus.require("sgb/" + test + ".gb")), Model.SGB);
        booted.breakAtOpcode(0x40);
        for (int frame = 0; frame < 300 && booted.runFrame() == Stop.FRAME; frame++) {}
        Registers found = booted.registers();
        assertThat(List.of(found.b(), found.c(), found.d(), found.e(), found.h(), found.l()))
                .containsExactly(3, 5, 8, 13, 21, 34);
    }

    @ParameterizedTest
    @CsvSource({"3, 0x33, TETRIS, 0x1234", "0, 0x33, OTHER, 0x67BF", "3, 1, TETRIS 2, 0x67BF", "3, 1, TETRIS, 0x4F5F"})
    void theHeaderDecidesWhoseColoursCount(int flag, int licensee, String title, int expected) {
        RomBuilder rom = SnesRig.rom().at(0x146).op(flag).at(0x14B).op(licensee);
        var other = new SnesRig(rom.at(0x134).op(title.chars().toArray()).start(Model.SGB));
        other.send(PAL01, 0x34, 0x92);
        assertThat(other.nextColour(0, 0)).isEqualTo(expected);
    }

    @Test
    void eachPairOfPalettesHasItsCommandAndAllShareTheLastColour0() {
        rig.send(ATTR_CHR, 0, 0, 4, 0, 0, 0b00_01_10_11);
        rig.send(PAL03, 90, 0, 1, 0, 2, 0, 3, 0, 31, 0, 32, 0, 33, 0);
        rig.send(PAL12, 99, 0, 11, 0, 12, 0, 13, 0, 21, 0, 22, 0, 23, 0);
        assertThat(coloursOfFirstCells()).containsExactly(99, 99, 99, 99, 1, 11, 21, 31, 2, 12, 22, 32, 3, 13, 23, 33);
        assertThat(console.frame().backdrop()).isEqualTo(99);
    }

    private List<Integer> coloursOfFirstCells() {
        List<Integer> colours = new ArrayList<>();
        for (int shade = 0; shade < 4; shade++) {
            rig.shade(shade);
            for (int cell = 0; cell < 4; cell++) {
                colours.add(rig.nextColour(8 * cell, 0));
            }
        }
        return colours;
    }

    private static byte[] countingWords() {
        ByteBuffer words = ByteBuffer.allocate(0x1000).order(ByteOrder.LITTLE_ENDIAN);
        for (int word = 0; words.hasRemaining(); word++) {
            words.putShort((short) word);
        }
        return words.array();
    }

    @Test
    void storedPalettesAndFilesAreChosenByNumber() {
        var files = new byte[0x1000];
        files[44 * 90] = 0b00_01_10_11;
        files[90 + 89] = 0b00_00_00_10;
        rig.transfer(PAL_TRN, 0, countingWords());
        rig.transfer(ATTR_TRN, 0, files);
        rig.send(MASK_EN, 2);
        rig.send(PAL_SET, 1, 0, 0xFF, 0x01, 0x03, 0xFE, 5, 0, 0xC0 | 44);
        assertThat(coloursOfFirstCells())
                .containsExactly(4, 4, 4, 4, 5, 2045, 13, 21, 6, 2046, 14, 22, 7, 2047, 15, 23);

        rig.send(PAL_SET, 0, 0, 0, 0, 0, 0, 0, 0, 1);
        rig.send(ATTR_SET, 45);
        assertThat(rig.attributes()[0])
                .as("no file is asked for, or none exists")
                .startsWith("01230");

        rig.send(MASK_EN, 2);
        rig.send(ATTR_SET, 0x40 | 1);
        assertThat(String.join("", rig.attributes())).isEqualTo("0".repeat(359) + "2");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 011110, 011110",
        "2, 022220, 020020",
        "3, 022220, 021120",
        "4, 333333, 330033",
        "5, 300003, 301103",
        "6, 322223, 320023",
        "7, 322223, 321123",
        "8, 000000, 000000"
    })
    void aBlockHasAnInsideAnEdgeAndAnOutside(int parts, String top, String middle) {
        rig.send(ATTR_BLK, 1, parts, 0b11_10_01, 1, 2, 4, 5);
        String[] rows = rig.attributes();
        assertThat(rows[1]).isEqualTo(top.substring(0, 1).repeat(20));
        assertThat(List.of(rows[2], rows[5])).allMatch(row -> row.startsWith(top));
        assertThat(List.of(rows[3], rows[4])).allMatch(row -> row.startsWith(middle));
    }

    @Test
    void blocksGoOnIntoLaterPacketsAndPastTheScreen() {
        rig.send(ATTR_BLK, 3, 1, 1, 0, 0, 0, 0, 1, 2, 1, 0, 1, 0, 1, 3, 18, 0, 31, 31);
        assertThat(rig.attributes()).startsWith("12000000000000000033").endsWith("00000000000000000033");
    }

    @Test
    void laterLinesCrossEarlierOnesAndThoseOffTheScreenDoNothing() {
        rig.send(ATTR_LIN, 4, 0x80 | 1 << 5 | 17, 2 << 5 | 19, 3 << 5 | 20, 0x80 | 3 << 5 | 18);
        assertThat(rig.attributes())
                .containsOnly("00000000000000000002", "11111111111111111112")
                .endsWith("00000000000000000002", "11111111111111111112");
    }

    @Test
    void aDivisionHasTwoSidesAndALine() {
        rig.send(ATTR_DIV, 0b0_11_10_01, 2);
        assertThat(rig.attributes()).containsOnly("22311111111111111111");
        rig.send(ATTR_DIV, 0b1_11_10_01, 1);
        assertThat(rig.attributes()).startsWith("2".repeat(20), "3".repeat(20), "1".repeat(20));
    }

    @Test
    void cellsWrapToTheNextLineAndEndWithTheScreen() {
        rig.send(ATTR_CHR, 19, 0, 3, 0, 0, 0b01_10_11_01);
        rig.send(ATTR_CHR, 4, 17, 2, 0, 1, 0b11_10_00_00);
        rig.send(ATTR_CHR, 19, 17, 0xFF, 0xFF, 0, 0b01_11_11_11);
        assertThat(rig.attributes())
                .startsWith("00000200000000000001", "23000000000000000000")
                .endsWith("00003000000000000001");
    }

    @Test
    void aMaskHidesTheScreenButNotTheBackdrop() {
        rig.send(PAL01, 7, 0, 1, 0);
        rig.shade(1);
        rig.send(MASK_EN, 2);
        assertThat(rig.nextColour(0, 0)).isZero();
        assertThat(console.frame().backdrop()).isEqualTo(7);
        rig.send(MASK_EN, 3);
        assertThat(rig.nextColour(0, 0)).isEqualTo(7);
        rig.send(MASK_EN, 0);
        assertThat(rig.nextColour(0, 0)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFrozenPictureIsStillColouredAndOutlastsATransfer(boolean drawing) {
        console.setDrawing(drawing);
        rig.shade(2);
        console.runFrames(1);
        rig.send(MASK_EN, 1);
        rig.transfer(PAL_TRN, 0, countingWords());
        rig.send(PAL_SET, 0, 0, 10, 0);
        rig.send(ATTR_DIV, 1, 0);
        assertThat(rig.nextColour(8, 0)).isEqualTo(42);

        rig.write(LCDC, 0x11);
        rig.send(MASK_EN, 0);
        console.runFrames(5);
        assertThat(console.frame().colour(8, 0)).as("with the LCD off").isEqualTo(42);

        rig.shade(3);
        rig.write(LCDC, 0x91);
        assertThat(rig.nextColour(8, 0))
                .as("the first frame, which a DMG hides")
                .isEqualTo(43);
    }

    @Test
    void aTransferTakesTheThirdFrameAsItIsShown() {
        rig.show(new byte[0]);
        rig.send(PAL_TRN);
        console.runFrames(2);
        // The second tile, with an object over its left half, scrolled to the corner and with its shades inverted.
        rig.show(countingWords());
        rig.write(0xFF43, 8);
        rig.write(BGP, 0x1B);
        rig.write(0xFF48, 0x00);
        rig.write(LCDC, 0x93);
        for (int at = 0; at < 0xA0; at++) {
            console.poke(0, 0xFE00 + at, at < 4 ? new int[] {16, 8, 0xFF, 0}[at] : 0);
        }
        console.poke(0, 0x8FF2, 0xF0);
        console.poke(0, 0x8FF3, 0x00);
        console.runFrames(1);
        rig.show(new byte[0]);
        console.runFrames(1);

        rig.send(PAL_SET);
        rig.shade(1);
        assertThat(rig.nextColour(80, 80)).isEqualTo(~9 & 0x0F0F);
    }

    /** Tile 1 has colour {@code number} in its top left pixel. */
    private static byte[] tiles(int number) {
        var tiles = new byte[64];
        int[] planes = {32, 33, 48, 49};
        for (int bit = 0; bit < 4; bit++) {
            tiles[planes[bit]] = (byte) ((number >> bit & 1) << 7);
        }
        return tiles;
    }

    private static byte[] map(int... entries) {
        byte[] map = countingWords();
        Arrays.fill(map, 0, 0x800, (byte) 0);
        for (int i = 0; i < entries.length; i++) {
            ByteBuffer.wrap(map).order(ByteOrder.LITTLE_ENDIAN).putShort(2 * i, (short) entries[i]);
        }
        return map;
    }

    private SgbBorder border() {
        return console.frame().border().orElseThrow();
    }

    @Test
    void aBorderHasTwoHalvesOfTilesFlipsAndFourPalettes() {
        rig.transfer(CHR_TRN, 0, tiles(5));
        rig.transfer(CHR_TRN, 1, tiles(10));
        assertThat(border().isBlank()).isTrue();
        rig.transfer(PCT_TRN, 0, map(0x1001, 0x5481, 0x9801, 0xDC01, 0x1101));

        var expected = new byte[SgbBorder.WIDTH * SgbBorder.HEIGHT];
        expected[0] = 5;
        expected[15] = 16 + 10;
        expected[7 * SgbBorder.WIDTH + 16] = 32 + 5;
        expected[7 * SgbBorder.WIDTH + 31] = 48 + 5;
        assertThat(border().pixels()).isEqualTo(expected);
        assertThat(border().colour(53)).isEqualTo(0x400 + 53);

        SgbBorder still = border();
        console.loadState(console.saveState(0));
        console.runFrames(1);
        assertThat(border()).isSameAs(still);
        console.reset();
        assertThat(border().isBlank()).isTrue();
    }

    @Test
    void tilesJustAfterTheMapJoinItAndLaterOnesWaitForTheNext() {
        rig.transfer(PCT_TRN, 0, map(0x1001));
        console.runFrames(60);
        rig.transfer(CHR_TRN, 0, tiles(1));
        assertThat(border().pixels()[0]).isEqualTo((byte) 1);
        console.runFrames(10);
        rig.transfer(CHR_TRN, 0, tiles(2));
        assertThat(border().pixels()[0]).isEqualTo((byte) 1);
        rig.transfer(PCT_TRN, 0, map(0x1001));
        assertThat(border().pixels()[0]).isEqualTo((byte) 2);
    }

    @ParameterizedTest
    @CsvSource({"0, FE FE FE FE FE", "1, FE ED FE ED FE", "3, FE ED DB C7 FE"})
    void padsAreReadInTurn(int mode, String numbersAndButtons) {
        rig.send(MLT_REQ, mode);
        console.setButtons(Button.A.mask() | Button.B.mask(1) | Button.SELECT.mask(2) | Button.START.mask(3));
        List<String> read = new ArrayList<>();
        for (int turn = 0; turn < 5; turn++) {
            int number = console.peek(P1) & 15;
            rig.write(P1, 0x20, 0x10);
            console.loadState(console.saveState(0));
            read.add("%X%X".formatted(number, console.peek(P1) & 15));
            rig.write(P1, 0x30);
        }
        assertThat(String.join(" ", read)).isEqualTo(numbersAndButtons);
    }

    @Test
    void theBootRomsPacketsAndThoseOfNoLengthWaitForNoOthers() {
        rig.sendPacket(0xFB);
        rig.sendPacket(PAL01 << 3, 1);
        assertThat(rig.nextColour(0, 0)).isEqualTo(0x67BF);
        rig.send(PAL01, 2);
        assertThat(rig.nextColour(0, 0)).isEqualTo(2);
    }

    private void sendEverything() {
        rig.transfer(CHR_TRN, 0, tiles(5));
        rig.transfer(PCT_TRN, 0, map(0x1001));
        rig.transfer(ATTR_TRN, 0, countingWords());
        rig.transfer(PAL_TRN, 0, countingWords());
        rig.send(PAL_SET, 1, 0, 2, 0, 3, 0, 4, 0, 0x83);
        rig.send(MLT_REQ, 3);
        rig.write(P1, 0x10, 0x30);
        console.runFrames(1);
    }

    private void assertGoesOnAlike(GameBoy copy) {
        assertThat(copy.peek(P1)).isEqualTo(0xFE);
        for (GameBoy each : List.of(console, copy)) {
            each.runFrames(2);
        }
        assertThat(copy.frame().sameAs(console.frame())).isTrue();
        for (GameBoy each : List.of(console, copy)) {
            new SnesRig(each).send(PAL_SET, 9, 1, 8, 0, 7, 0, 6, 0, 0x80 | 44);
            each.runFrames(1);
        }
        assertThat(copy.frame().sameAs(console.frame())).isTrue();
    }

    @Test
    void otherEmulatorsGetAllOfItInTheirBlock() {
        sendEverything();
        byte[] state = BessTest.foreignState(console);
        int block = new String(state, ISO_8859_1).lastIndexOf("SGB ") + 4;
        ByteBuffer file = ByteBuffer.wrap(state, block, 0x3D).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(file.getInt()).isEqualTo(0x39);
        for (int size : new int[] {0x2000, 0x800, 0x80, 0x20, 0x1000, 0x168, 0xFD2}) {
            assertThat((int) file.getLong()).isEqualTo(size);
        }
        assertThat(file.get()).isEqualTo((byte) 0x41);

        GameBoy copy = SnesRig.rom().start(GameBoy.modelOfState(state));
        assertThat(copy.loadState(state)).isEqualTo(StateFit.FOREIGN);
        assertGoesOnAlike(copy);
        assertThat(SnesRig.rom().start(Model.DMG).loadState(state)).isEqualTo(StateFit.FOREIGN);
    }

    /** The file holds what {@link #sendEverything} leaves, in version 1 of the section. */
    @Test
    void aStoredStateGoesOn() throws IOException {
        sendEverything();
        GameBoy copy = SnesRig.rom().start(Model.SGB);
        byte[] stored = Files.readAllBytes(Project.file("emulator/core/src/test/samples/sgb-1.state"));
        assertThat(copy.loadState(stored)).isEqualTo(StateFit.EXACT);
        assertThat(copy.frame().sameAs(console.frame())).isTrue();
        assertGoesOnAlike(copy);
    }

    /** A console that is restored before every step has nothing that it could wrongly keep. */
    @Test
    void anyCommandsAreSafeAndLeaveNothingOutOfASnapshot() {
        var random = new Random(18);
        var snapshot = new byte[console.snapshotSize()];
        int[] registers = {P1, LCDC, BGP, 0xFF42, 0xFF48};
        rig.show(countingWords());
        for (int step = 0; step < 400; step++) {
            console.snapshot(snapshot);
            var copy = new SnesRig();
            copy.console.restore(snapshot);
            assertThat(copy.console.frame().sameAs(console.frame())).isTrue();
            int[] packet = random.ints(16, 0, random.nextBoolean() ? 20 : 256).toArray();
            packet[0] = random.nextInt(0x18) << 3 | (random.nextInt(4) == 0 ? random.nextInt(8) : 1);
            int address = registers[random.nextInt(registers.length)];
            int value = random.nextInt(256) | (address == LCDC && random.nextBoolean() ? 0x80 : 0);
            long until = console.clock() + random.nextInt(GameBoy.CLOCKS_PER_FRAME);
            for (SnesRig each : List.of(rig, copy)) {
                each.sendPacket(packet);
                each.write(address, value);
                each.console.runFrames(1);
                each.console.runUntil(until + GameBoy.CLOCKS_PER_FRAME);
            }
            new Twins(console, copy.console, false).assertSameState();
        }
    }
}
