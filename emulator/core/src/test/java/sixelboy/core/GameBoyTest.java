package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameBoyTest {
    @ParameterizedTest
    @CsvSource({"DMG, 0x01, 0xAB", "CGB, 0x11, 0x1E", "CGB_C, 0x11, 0x1E"})
    void aGameStartsAsTheBootRomLeavesIt(Model model, int a, int divider) {
        GameBoy console = new RomBuilder().inColour().start(model);
        assertThat(console.registers().pc()).isEqualTo(0x100);
        assertThat(console.registers().a()).isEqualTo(a);
        assertThat(console.peek(0xFF04)).isEqualTo(divider);
        assertThat(console.peek(0xFF40)).isEqualTo(0x91);
    }

    @Test
    void theLogoTilesAreMadeFromTheHeader() {
        GameBoy console = new RomBuilder().at(0x104).op(0xA3).start(Model.DMG);
        assertThat(List.of(console.peek(0x8010), console.peek(0x8012), console.peek(0x8014), console.peek(0x8016)))
                .containsExactly(0xCC, 0xCC, 0x0F, 0x0F);
    }

    @Test
    void aDmgGameIsInColourOnACgb() {
        GameBoy console = new RomBuilder().store(0xFF47, 1).loopForever().start(Model.CGB);
        console.runFrames(2);
        assertThat(console.frame().rgb(0, 0)).isEqualTo(0x7BFF31);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x91, 0x11})
    void framesKeepTimeWithTheLcdOnOrOff(int lcdc) {
        GameBoy console = new RomBuilder().store(0xFF40, lcdc).op(0x76).start(Model.DMG);
        console.runFrames(2);
        long start = console.clock();
        console.runFrames(60);
        assertThat(console.clock() - start).isEqualTo(60L * GameBoy.CLOCKS_PER_FRAME);
    }

    /** So a frame never depends on any but the one before, and the others need not be drawn. */
    @Test
    void aCgbKeepsItsPictureThroughOneRestartOfTheLcdButNotTwo() {
        RomBuilder program = new RomBuilder()
                .store(0xFF47, 3)
                .store(0xFFFF, 1)
                .store(0xFF0F, 0)
                .op(0x76);
        int loop = program.address();
        program.store(0xFF40, 0).store(0xFF40, 0x91).store(0xFF0F, 0).op(0x76, 0xC3, loop, loop >> 8);
        GameBoy console = program.start(Model.CGB);
        var shown = new ArrayList<Integer>();
        for (int frame = 0; frame < 3; frame++) {
            console.runFrames(1);
            shown.add(console.frame().rgb(0, 0));
        }
        assertThat(shown).containsExactly(0x000000, 0x000000, 0xFFFFFF);
    }

    @ParameterizedTest
    @CsvSource({"DMG, 256, 0x00, false", "CGB, 2304, 0x80, true", "CGB, 2304, 0x04, false"})
    void aBootRomRunsAndHandsOver(Model model, int size, int key0, boolean cgbMode) {
        RomBuilder boot = new RomBuilder().at(0).store(0xC000, 42).store(0xFF4C, key0);
        byte[] bootRom = Arrays.copyOf(boot.at(0xFC).store(0xFF50, 1).rom(), size);
        var console = new GameBoy(new RomBuilder().loopForever().at(0).op(0x99).rom(), model, bootRom);
        assertThat(console.peek(0)).isEqualTo(0x3E);

        console.runFrames(1);

        assertThat(console.peek(0)).isEqualTo(0x99);
        assertThat(console.peek(0xC000)).isEqualTo(42);
        assertThat(console.registers().pc()).isEqualTo(RomBuilder.START);
        assertThat(console.peek(0xFF70)).isEqualTo(cgbMode ? 0xF8 : 0xFF);
    }

    @Test
    void aBootRomOfAnotherModelIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GameBoy(new RomBuilder().rom(), Model.CGB, new byte[256]))
                .withMessage("a CGB boot ROM has 2304 bytes, and this one has 256");
    }

    @Test
    void anIllegalOpcodeLocksTheCpuUntilReset() {
        GameBoy console = new RomBuilder()
                .store(0xFFFF, 1)
                .store(0xFF0F, 0)
                .op(0xFB, 0x00, 0xDD)
                .start(Model.DMG);
        console.runFrames(3);
        assertThat(console.lockedAt()).hasValue(RomBuilder.START + 10);
        console.reset();
        assertThat(console.lockedAt()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aResetConsoleRunsAsANewOne(Model model) {
        var used = new GameBoy(RandomProgram.rom(3), model);
        used.runFrames(40);
        used.reset();
        var fresh = new GameBoy(RandomProgram.rom(3), model);
        used.runFrames(40);
        fresh.runFrames(40);
        assertThat(used.registers()).isEqualTo(fresh.registers());
        assertThat(used.frame().sameAs(fresh.frame())).isTrue();
    }

    @Test
    void breakpointsStopBeforeTheirInstructionEachTime() {
        GameBoy console = new RomBuilder().op(0x04, 0x40, 0x0C, 0x18, -5).start(Model.DMG);
        console.breakAtOpcode(0x40);
        console.breakAtAddress(0, RomBuilder.START + 3);
        var stops = new ArrayList<String>();
        for (int i = 0; i < 4; i++) {
            stops.add(console.runFrame()
                    + " %X B=%d"
                            .formatted(
                                    console.registers().pc(),
                                    console.registers().b()));
        }
        assertThat(stops)
                .containsExactly(
                        "BREAKPOINT 151 B=1", "BREAKPOINT 153 B=1", "BREAKPOINT 151 B=2", "BREAKPOINT 153 B=2");
        console.clearBreakpoints();
        assertThat(console.runFrame()).isEqualTo(Stop.FRAME);
    }

    @Test
    void peekAndPokeReachBanksThatAreNotMapped() {
        GameBoy console =
                new RomBuilder().inColour().store(0xFF70, 3).loopForever().start(Model.CGB);
        console.poke(3, 0xD010, 33);
        console.poke(GameBoy.ANY_BANK, 0xD010, 11);
        console.runFrames(1);
        assertThat(console.peek(0xD010)).isEqualTo(33);
        assertThat(console.peek(1, 0xD010)).isEqualTo(11);
    }

    @Test
    void theLinkPortReportsWhatIsSentAndReceivesOnes() {
        GameBoy console = new RomBuilder()
                .store(0xFF01, 'S')
                .store(0xFF02, 0x81)
                .loopForever()
                .start(Model.DMG);
        var sent = new ArrayList<Integer>();
        console.onSerial(sent::add);
        console.runFrames(1);
        assertThat(sent).containsExactly((int) 'S');
        assertThat(console.peek(0xFF01)).isEqualTo(0xFF);
        assertThat(console.peek(0xFF0F) & 0x08).isNotZero();
    }

    @Test
    void inStopTheDividerAndTimerStandStillHoweverTheyAreLookedAt() {
        GameBoy console = new RomBuilder()
                .store(0xFF07, 5)
                .store(0xFF02, 0x81)
                .store(0xFF0F, 1)
                .op(0x10, 0x00)
                .start(Model.DMG);
        console.runFrames(1);
        int counter = console.peek(0xFF05);
        console.runFrames(3);
        console.saveState(0);
        assertThat(List.of(console.peek(0xFF04), console.peek(0xFF05), console.peek(0xFF02), console.peek(0xFF0F)))
                .containsExactly(0, counter, 0xFF, 0xE1);
    }

    @ParameterizedTest
    @EnumSource
    void peekingChangesNothing(Model model) {
        byte[] stopping = new RomBuilder()
                .store(0xFF07, 5)
                .store(0xFF02, 0x81)
                .op(0x10, 0x00)
                .rom();
        for (byte[] rom : List.of(stopping, RandomProgram.rom(1), RandomProgram.rom(2))) {
            var twins = new Twins(new GameBoy(rom, model), new GameBoy(rom, model));
            for (int frame = 0; frame < 20; frame++) {
                long clock = twins.first.clock() + 3001L * frame;
                twins.first.runUntil(clock);
                twins.second.runUntil(clock);
                for (int address = 0xFE00; address <= 0xFFFF; address++) {
                    twins.second.peek(address);
                }
                twins.runFrame();
            }
        }
    }

    @Test
    void aFrameHandsOutOnlyCopies() {
        Frame frame = new RomBuilder().loopForever().start(Model.DMG).frame();
        frame.pixels()[0] = 1;
        frame.colours()[0] = 3;
        assertThat(frame.pixels()[0]).isZero();
        assertThat(frame.colour(0, 0)).isZero();
    }

    @Test
    void stopLastsUntilAButtonIsPressed() {
        GameBoy console = new RomBuilder()
                .store(0xFF00, 0x10)
                .op(0x10, 0x00, 0x06, 7)
                .loopForever()
                .start(Model.DMG);
        console.runFrames(5);
        console.press(Button.LEFT);
        console.runFrames(1);
        assertThat(console.registers().b()).isZero();
        console.press(Button.START);
        console.runFrames(1);
        assertThat(console.registers().b()).isEqualTo(7);
    }
}
