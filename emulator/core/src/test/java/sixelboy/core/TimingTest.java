package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The best-known timings of the hardware, for builds that have no test ROMs. Each program ends in a row of NOPs. */
class TimingTest {
    private static final int LCDC = 0xFF40;
    private static final int STAT = 0xFF41;
    private static final int HDMA5 = 0xFF55;
    private static final int CYCLE = 4;

    /** Mode 3 takes 172 dots, and more for the fine scroll, the window and an object; seen at 4-dot steps. */
    @ParameterizedTest
    @CsvSource({
        "0x81, 0, 0, 172",
        "0x81, 3, 0, 172",
        "0x81, 4, 0, 176",
        "0xA1, 2, 0, 180",
        "0x83, 1, 7, 184",
        "0x83, 2, 11, 180",
        "0x83, 0, 168, 172"
    })
    void drawingTakesItsTime(int lcdc, int scx, int objectX, int dots) {
        RomBuilder program = new RomBuilder().store(LCDC, 0).store(0xFF43, scx).store(0xFF4B, 50);
        GameBoy console =
                runToNops(program.store(0xFE00, 16).store(0xFE01, objectX).store(LCDC, lcdc), Model.DMG);
        while (console.peek(0xFF44) == 0) {
            step(console);
        }
        List<Integer> modes =
                watch(console, STAT, 114).stream().map(stat -> stat & 3).toList();
        assertThat(modes).filteredOn(mode -> mode == 2).hasSize(80 / CYCLE);
        assertThat(modes).filteredOn(mode -> mode == 3).hasSize(dots / CYCLE);
    }

    @Test
    void timaReadsZeroForOneCycleBeforeItIsReloaded() {
        RomBuilder program =
                new RomBuilder().store(0xFF06, 0x42).store(0xFF05, 0xFD).store(0xFF07, 5);
        GameBoy console = runToNops(program, Model.DMG);
        assertThat(watch(console, 0xFF05, 20)).containsSequence(0xFF, 0xFF, 0xFF, 0xFF, 0, 0x42, 0x42, 0x42, 0x43);
        assertThat(console.peek(0xFF0F) & 0x04).isNotZero();
    }

    @Test
    void haltWithAnInterruptPendingButDisabledRunsTheNextByteTwice() {
        GameBoy console = runToNops(new RomBuilder().store(0xFFFF, 1).op(0x76, 0x04, 0x00), Model.DMG);
        assertThat(console.registers().b()).isEqualTo(2);
    }

    @Test
    void oamDmaCopiesAByteEachCycle() {
        var program = new RomBuilder()
                .store(LCDC, 0)
                .store(0x8000, 1)
                .store(0x809F, 2)
                .store(0xFF46, 0x80);
        List<Integer> lastByte = watch(runToNops(program, Model.DMG), 0xFE9F, 170);
        assertThat(lastByte.indexOf(2)).isEqualTo(160);
    }

    @Test
    void generalDmaStopsTheCpuForTwoDotsAByte() {
        RomBuilder program =
                new RomBuilder().inColour().store(LCDC, 0).store(0xFF51, 0x40).store(0xFF53, 0x10);
        long before = runToNops(program, Model.CGB).clock();
        long after = runToNops(program.store(0xFF55, 3), Model.CGB).clock();
        int instructions = 5 * CYCLE;
        assertThat(after - before).isEqualTo(instructions + 64 * 2 + CYCLE);
    }

    /** Mode 0 takes the place of the first line's scan. Once drawing has begun, the block waits for the HBlank. */
    @ParameterizedTest
    @CsvSource({"0, 2", "10, 2", "30, 3", "114, 3"})
    void hblankDmaJustAfterTheLcdComesOnCopiesABlockAtOnce(int nops, int blocksLeftLessOne) {
        RomBuilder program = readyToCopyTo9000(0x40);
        program.store(LCDC, 0x81).op(new int[nops]).store(HDMA5, 0x83).op(0, 0);
        assertThat(runToNops(program, Model.CGB).peek(HDMA5)).isEqualTo(blocksLeftLessOne);
    }

    @Test
    void generalDmaDuringDrawingGetsThroughOnceForEachTile() {
        RomBuilder program = readyToCopyTo9000(0x80).store(LCDC, 0x81).op(new int[110]);
        GameBoy console = runToNops(program.store(HDMA5, 3).store(LCDC, 0), Model.CGB);
        assertThat(IntStream.range(32, 64).filter(offset -> console.peek(0x9000 + offset) == 0xFF))
                .containsExactly(32, 33, 34, 35, 39, 43, 47, 51, 55, 59, 63);
    }

    @Test
    void dmaFromNowhereBeginsWithTheOpcodeThatWasLeftOnTheBus() {
        GameBoy console = runToNops(readyToCopyTo9000(0xE0).store(HDMA5, 1).op(0x04), Model.CGB);
        assertThat(List.of(console.peek(0x9000), console.peek(0x9001), console.peek(0x9010)))
                .containsExactly(0x04, 0xFF, 0xFF);
    }

    @ParameterizedTest
    @CsvSource({"61, 0", "62, 1"})
    void aSpeedSwitchWithAnInterruptPendingGoesOnBeforeTheDivider(int nops, int div) {
        RomBuilder program = new RomBuilder().inColour().store(0xFF00, 0x30).store(0xFF4D, 1);
        program.store(0xFFFF, 1).op(0x10, 0x00).op(new int[nops]).op(0xF0, 0x04);
        assertThat(runToNops(program, Model.CGB).registers().a()).isEqualTo(div);
    }

    @Test
    void aDmgShowsNoMode2WhileOamDmaCopies() {
        RomBuilder program = new RomBuilder().store(LCDC, 0).store(LCDC, 0x81).op(new int[90]);
        List<Integer> stats = watch(runToNops(program.store(0xFF46, 0x80), Model.DMG), STAT, 114);
        assertThat(stats.stream().map(stat -> stat & 3)).containsOnly(0, 3);
    }

    /** The fetch takes its address from the next opcode's, and the next note begins with that byte. */
    @ParameterizedTest
    @CsvSource({"0", "1"})
    void aWaveThatIsStoppedJustBeforeAFetchReadsWhereTheCpuPoints(int nops) {
        RomBuilder program = new RomBuilder().inColour();
        for (int index = 0; index < 16; index++) {
            program.store(0xFF30 + index, index << 4);
        }
        program.store(0xFF1A, 0x80).store(0xFF1C, 0x20).store(0xFF1D, 0xFF).store(0xFF1E, 0x87);
        int next = program.op(new int[nops]).store(0xFF1A, 0).address();
        program.store(0xFF1A, 0x80).store(0xFF1E, 0x80);
        assertThat(runToNops(program, Model.CGB).peek(0xFF77)).isEqualTo(next & 0x0F);
    }

    private static RomBuilder readyToCopyTo9000(int sourcePage) {
        RomBuilder program = new RomBuilder().inColour().store(LCDC, 0);
        return program.store(0xFF51, sourcePage)
                .store(0xFF52, 0)
                .store(0xFF53, 0x10)
                .store(0xFF54, 0);
    }

    private static GameBoy runToNops(RomBuilder program, Model model) {
        GameBoy console = program.start(model);
        console.breakAtAddress(0, program.address());
        while (console.runFrame() != Stop.BREAKPOINT) {
            assertThat(console.clock()).isLessThan(GameBoy.CLOCKS_PER_SECOND);
        }
        console.clearBreakpoints();
        return console;
    }

    private static List<Integer> watch(GameBoy console, int address, int cycles) {
        var values = new ArrayList<Integer>();
        for (int i = 0; i < cycles; i++) {
            values.add(console.peek(address));
            step(console);
        }
        return values;
    }

    private static void step(GameBoy console) {
        console.runUntil(console.clock() + CYCLE);
    }
}
