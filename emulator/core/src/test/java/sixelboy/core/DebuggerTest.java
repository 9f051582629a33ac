package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.core.GameBoy.ANY_BANK;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebuggerTest {
    private static final int START = RomBuilder.START;

    @ParameterizedTest
    @EnumSource
    void stoppingSteppingAndLookingChangeNothing(Model model) {
        for (int seed = 0; seed < 4; seed++) {
            byte[] rom = RandomProgram.rom(seed);
            var twins = new Twins(new GameBoy(rom, model), new GameBoy(rom, model));
            Debugger debugger = twins.second.debugger();
            var random = new Random(seed);
            int stops = 0;
            for (int frame = 0; frame < 25; frame++) {
                int pc = debugger.next().pc();
                List<Debugger.Point> points = List.of(
                        debugger.addBreakpoint(ANY_BANK, pc, pc + random.nextInt(40), step -> random.nextBoolean()),
                        debugger.addWatchpoint(ANY_BANK, 0xFF00, 0xFFFF, frame % 2 == 0, access -> true));
                points.get(frame % 3 == 0 ? 0 : 1).remove();
                twins.first.runFrame();
                for (; twins.second.runFrame() != Stop.FRAME; stops++) {
                    lookAround(twins.second, random);
                }
                debugger.cancelPause();
                points.forEach(Debugger.Point::remove);
                twins.assertSameState();
            }
            assertThat(stops).isGreaterThan(25);
        }
    }

    private static void lookAround(GameBoy gameBoy, Random random) {
        Debugger debugger = gameBoy.debugger();
        debugger.next().wordOperand();
        debugger.frameSoFar();
        debugger.colour(random.nextInt(Frame.PALETTE_SIZE));
        gameBoy.peek(0xFF00 + random.nextInt(0x100));
        if (random.nextBoolean()) {
            debugger.pause();
        }
    }

    @Test
    void aBreakpointAnywhereSeesEachInstructionThereAsOneOverEverythingDoes() {
        byte[] rom = RandomProgram.rom(7);
        List<Integer> everything = visits(rom, 0, 0xFFFF);
        var random = new Random(7);
        for (int i = 0; i < 30; i++) {
            int address = everything.get(random.nextInt(everything.size()));
            assertThat(visits(rom, address, address))
                    .as("visits of %04X", address)
                    .hasSize((int)
                            everything.stream().filter(pc -> pc == address).count());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void ldBbStopsEachTimeAndTakesItsUsualTime(boolean traced) {
        RomBuilder loop = new RomBuilder().op(0x00, 0x40, 0x40, 0x3E, 0x40, 0x18, -7);
        var twins = new Twins(loop.start(Model.DMG), loop.start(Model.DMG));
        List<Integer> stops = new ArrayList<>();
        twins.second.debugger().addOpcodeBreakpoint(0x40, step -> !stops.add(step.pc() - START));
        if (traced) {
            twins.second.debugger().trace(step -> {});
        }
        twins.runFrame();

        assertThat(stops).startsWith(1, 2, 1, 2).hasSizeGreaterThan((int) twins.first.clock() / 16 - 3);
    }

    private static List<Integer> visits(byte[] rom, int first, int last) {
        var gameBoy = new GameBoy(rom, Model.CGB);
        List<Integer> visits = new ArrayList<>();
        gameBoy.debugger().addBreakpoint(ANY_BANK, first, last, step -> !visits.add(step.pc()));
        gameBoy.runFrames(4);
        return visits;
    }

    @Test
    void stepsGoThroughEveryTurnOfACountdownAndIntoAnInterrupt() {
        GameBoy gameBoy = new RomBuilder()
                .op(0x06, 2, 0x05, 0x20, -3)
                .store(0xFF0F, 0)
                .store(0xFFFF, 1)
                .op(0xFB, 0x76)
                .start(Model.DMG);
        Debugger debugger = runTo(gameBoy, START);
        List<Integer> visited = IntStream.range(0, 11)
                .mapToObj(i -> debugger.step() ? debugger.next().pc() : -1)
                .toList();

        assertThat(visited)
                .startsWith(START + 2, START + 3, START + 2, START + 3, START + 5)
                .endsWith(0x40);
    }

    @Test
    void aStepGivesUpOnACpuThatNothingWakesAndAnotherPcWakesIt() {
        GameBoy gameBoy = new RomBuilder().store(0xFFFF, 0).op(0x76).start(Model.DMG);
        Debugger debugger = runTo(gameBoy, START + 4);
        assertThat(debugger.step()).isFalse();
        assertThat(debugger.isAsleep()).isTrue();

        debugger.setRegisters(new Registers(1, 0xFF, 2, 3, 4, 5, 6, 0x107, 0xD000, START));
        assertThat(debugger.step()).isTrue();
        assertThat(gameBoy.registers()).isEqualTo(new Registers(0, 0xF0, 2, 3, 4, 5, 6, 7, 0xD000, START + 2));
    }

    @Test
    void aWatchpointTellsWhoWroteWhatAndStopsAfterIt() {
        GameBoy gameBoy = new RomBuilder()
                .store(0xC123, 7)
                .op(0x21, 0x23, 0xC1, 0x34, 0x7E)
                .store(0xFF04, 9)
                .loopForever()
                .start(Model.DMG);
        Debugger debugger = runTo(gameBoy, START + 5);
        List<MemoryAccess> seen = new ArrayList<>();
        Debugger.Point point = debugger.addWatchpoint(ANY_BANK, 0xC123, 0xC123, true, seen::add);
        debugger.addWatchpoint(ANY_BANK, 0xFF04, 0xFF04, true, seen::add);
        long clock = gameBoy.clock() + 12;

        assertThat(gameBoy.runFrame()).isEqualTo(Stop.BREAKPOINT);
        assertThat(gameBoy.registers().pc()).isEqualTo(START + 9);
        assertThat(seen).containsExactly(new MemoryAccess(0xC123, true, 7, 8, START + 8, false, clock));
        point.remove();
        gameBoy.runFrame();
        assertThat(seen.get(1).value())
                .as("what DIV was given, though it reads 0")
                .isEqualTo(9);
    }

    @Test
    void aWatchpointSeesAnInterruptsPush() {
        GameBoy gameBoy = new RomBuilder()
                .op(0x31, 0x00, 0xD0)
                .store(0xFFFF, 1)
                .op(0xFB)
                .loopForever()
                .start(Model.DMG);
        List<MemoryAccess> seen = new ArrayList<>();
        gameBoy.debugger().addWatchpoint(ANY_BANK, 0xCFFF, 0xCFFF, true, seen::add);
        gameBoy.runFrame();

        assertThat(gameBoy.registers().pc()).isEqualTo(0x40);
        assertThat(seen).singleElement().matches(access -> access.byInterrupt() && access.value() == START >> 8);
    }

    @Test
    void aWriteReachesRegistersAndSwitchesBanks() {
        GameBoy gameBoy = new RomBuilder().inColour().loopForever().start(Model.CGB);
        Debugger debugger = gameBoy.debugger();
        debugger.write(ANY_BANK, 0xFF70, 3);
        debugger.write(ANY_BANK, 0xD000, 0x5A);
        debugger.write(ANY_BANK, 0xFF68, 2);
        debugger.write(ANY_BANK, 0xFF69, 0x1F);

        assertThat(List.of(debugger.bankAt(0xD000), gameBoy.peek(3, 0xD000), debugger.colour(1) & 0xFF))
                .containsExactly(3, 0x5A, 0x1F);
    }

    private static Debugger runTo(GameBoy gameBoy, int address) {
        Debugger.Point point = gameBoy.debugger().addBreakpoint(ANY_BANK, address, address, step -> true);
        assertThat(gameBoy.runFrame()).isEqualTo(Stop.BREAKPOINT);
        point.remove();
        return gameBoy.debugger();
    }
}
