package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The best-known timings of the hardware, for builds that have no test ROMs. Each program ends in a row of NOPs. */
class TimingTest {
    private static final int LCDC = 0xFF40;
    private static final int STAT = 0xFF41;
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
