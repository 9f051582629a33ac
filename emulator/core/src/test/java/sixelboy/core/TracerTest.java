package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sixelboy.core.Step.Flow;
import sixelboy.testkit.Project;

class TracerTest {
    private static final int JR_NZ = 0x20;

    /** Looks at all that it can, as a debugger would. */
    private static final class Onlooker implements Tracer {
        final Set<Hazard> hazards = EnumSet.noneOf(Hazard.class);
        final GameBoy gameBoy;
        long instructions;

        Onlooker(GameBoy gameBoy) {
            this.gameBoy = gameBoy;
            gameBoy.debugger().trace(this);
        }

        @Override
        public void beforeInstruction(Step step) {
            if (instructions++ % 7 == 0 && step.address() != Step.NONE) {
                gameBoy.peek(step.address());
            }
        }

        @Override
        public void onHazard(Hazard hazard, int address) {
            hazards.add(hazard);
        }
    }

    @ParameterizedTest
    @EnumSource
    void tracingChangesNothing(Model model) throws IOException {
        List<byte[]> roms = new ArrayList<>(List.of(Files.readAllBytes(Project.file("roms/afterglow.gb"))));
        IntStream.range(0, 6).mapToObj(RandomProgram::rom).forEach(roms::add);
        for (byte[] rom : roms) {
            var twins = new Twins(new GameBoy(rom, model), new GameBoy(rom, model));
            var onlooker = new Onlooker(twins.second);
            for (int frame = 0; frame < 40; frame++) {
                twins.runFrame();
            }
            long seen = onlooker.instructions;
            twins.second.debugger().stopTracing();
            twins.runFrame();
            assertThat(onlooker.instructions).isPositive().isEqualTo(seen);
        }
    }

    @Test
    void aStepForetellsWhatItsInstructionDoes() {
        for (int opcode = 0; opcode < 0x200; opcode++) {
            for (int flags : new int[] {0x00, 0xF0}) {
                // BC, DE, HL and the operand point into work RAM, C and the operand's low byte into high RAM.
                RomBuilder program = new RomBuilder()
                        .op(0x31, 0x00, 0xD0, 0x01, flags, 0x5A, 0xC5, 0xF1)
                        .op(0x01, 0x90, 0xC1, 0x11, 0x00, 0xC2, 0x21, 0x00, 0xC3);
                int start = program.address();
                program.op(opcode < 0x100 ? new int[] {opcode, 0xA0, 0xC4} : new int[] {0xCB, opcode});
                checkForecast(program.start(Model.DMG), start, "opcode " + Integer.toHexString(opcode));
            }
        }
    }

    private static void checkForecast(GameBoy gameBoy, int start, String name) {
        int[] places = {0xC190, 0xC200, 0xC300, 0xC4A0, 0xFF90, 0xFFA0};
        gameBoy.breakAtAddress(GameBoy.ANY_BANK, start);
        gameBoy.runFrame();
        Arrays.stream(places).forEach(place -> gameBoy.poke(GameBoy.ANY_BANK, place, 0x33));
        int[] forecast = new int[2];
        gameBoy.debugger().trace(step -> {
            boolean leaves =
                    Set.of(Flow.JUMP, Flow.JUMP_TO_HL, Flow.CALL, Flow.RETURN).contains(step.flow());
            forecast[0] = leaves ? step.target() : step.pc() + step.length();
            forecast[1] = step.writes() ? step.address() : Step.NONE;
        });
        gameBoy.runUntil(gameBoy.clock() + 1);
        if (gameBoy.lockedAt().isEmpty() && gameBoy.peek(start) != 0x10) {
            assertThat(gameBoy.registers().pc()).as(name).isEqualTo(forecast[0]);
        }
        assertThat(Arrays.stream(places).filter(place -> gameBoy.peek(place) != 0x33))
                .as(name)
                .isSubsetOf(forecast[1]);
    }

    @Test
    void eachHazardIsNoticedOnlyWhereItIsOne() {
        assertThat(hazards(Model.DMG, inMode(3).store(0x9800, 1))).containsExactly(Hazard.LOCKED_VIDEO_RAM);
        assertThat(hazards(Model.DMG, inMode(3).op(0xFA, 0x00, 0xFE))).containsExactly(Hazard.LOCKED_OAM);
        assertThat(hazards(Model.CGB, inMode(3).store(0xFF69, 1))).containsExactly(Hazard.LOCKED_PALETTES);
        assertThat(hazards(Model.DMG, inMode(0).store(0xFF40, 0))).containsExactly(Hazard.LCD_OFF_OUTSIDE_VBLANK);
        assertThat(hazards(Model.DMG, inMode(2).op(0x23))).containsExactly(Hazard.OAM_CORRUPTION);
        assertThat(hazards(Model.CGB, inMode(2).op(0x23))).isEmpty();
        assertThat(hazards(Model.DMG, inMode(1).store(0xFF46, 0xC0))).contains(Hazard.BUS_DURING_DMA);
        assertThat(hazards(
                        Model.CGB,
                        inMode(1)
                                .store(0x9800, 1)
                                .store(0xFE00, 1)
                                .store(0xFF69, 1)
                                .store(0xFF40, 0)))
                .isEmpty();

        assertThat(hazards(Model.DMG, withMbc5().store(0xA000, 1))).containsExactly(Hazard.DISABLED_CARTRIDGE_RAM);
        assertThat(hazards(Model.DMG, withMbc5().store(0, 10).store(0xA000, 1).store(0x2000, 2)))
                .isEmpty();
        assertThat(hazards(Model.DMG, withMbc5().store(0, 10).store(0x4000, 1).store(0xA000, 1)))
                .containsExactly(Hazard.MISSING_BANK);
        assertThat(hazards(Model.DMG, withMbc5().store(0x2000, 2).op(0xFA, 0x00, 0x40)))
                .containsExactly(Hazard.MISSING_BANK);
    }

    /** Waits for a mode to begin, with HL in OAM. */
    private static RomBuilder inMode(int mode) {
        return new RomBuilder()
                .inColour()
                .op(0x21, 0x00, 0xFE)
                .op(0xF0, 0x41, 0xE6, 3, 0xFE, mode, 0x28, -8)
                .op(0xF0, 0x41, 0xE6, 3, 0xFE, mode, JR_NZ, -8);
    }

    private static RomBuilder withMbc5() {
        return new RomBuilder().at(0x147).op(0x1A, 0, 2).at(RomBuilder.START);
    }

    private static Set<Hazard> hazards(Model model, RomBuilder program) {
        var onlooker = new Onlooker(program.loopForever().start(model));
        onlooker.gameBoy.runFrames(4);
        return onlooker.hazards;
    }
}
