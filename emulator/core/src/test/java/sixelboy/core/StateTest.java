package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StateTest {
    private static final int SEEDS = Integer.getInteger("sixelboy.seeds", 12);

    @ParameterizedTest
    @EnumSource
    void aFileFromAnyCycleChangesNothingThatFollows(Model model) {
        // A file holds no sound that is already made.
        handOver(
                model,
                false,
                (from, to) -> assertThat(to.loadState(from.saveState(0))).isEqualTo(StateFit.EXACT));
    }

    @ParameterizedTest
    @EnumSource
    void aSnapshotFromAnyCycleGoesOnInAnotherConsole(Model model) {
        handOver(model, true, (from, to) -> {
            var snapshot = new byte[from.snapshotSize()];
            from.snapshot(snapshot);
            to.restore(snapshot);
        });
    }

    @Test
    void aSnapshotMakesTheSameFileInAnotherConsoleEvenDuringItsBootRom() {
        byte[] bootRom = Arrays.copyOf(new RomBuilder().at(0).op(0x04, 0x18, -3).rom(), 0x100);
        var original = new GameBoy(RandomProgram.rom(1), Model.DMG, bootRom);
        original.setSound(true);
        original.runUntil(100_000);
        var snapshot = new byte[original.snapshotSize()];
        original.snapshot(snapshot);
        var spare = new GameBoy(RandomProgram.rom(1), Model.DMG, bootRom);
        spare.restore(snapshot);
        assertThat(spare.saveState(7)).isEqualTo(original.saveState(7));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GameBoy(RandomProgram.rom(1), Model.DMG).loadState(spare.saveState(7)))
                .withMessageContaining("boot ROM");
    }

    /** One console runs undisturbed; its twin keeps handing its state to a fresh one. */
    private static void handOver(Model model, boolean sound, BiConsumer<GameBoy, GameBoy> move) {
        for (int seed = 0; seed < SEEDS; seed++) {
            byte[] rom = RandomProgram.rom(seed);
            var random = new Random(seed);
            var twins = new Twins(new GameBoy(rom, model), new GameBoy(rom, model), sound);
            for (int frame = 0; frame < 20; frame++) {
                long clock = twins.first.clock() + random.nextInt(GameBoy.CLOCKS_PER_FRAME);
                assertThat(twins.second.runUntil(clock)).isEqualTo(twins.first.runUntil(clock));
                var successor = new GameBoy(rom, model);
                successor.setSound(sound);
                move.accept(twins.second, successor);
                twins = new Twins(twins.first, successor, sound);
                twins.runFrame();
            }
        }
    }

    @Test
    void aSnapshotBringsBackItsFrameAndWhatFollows() {
        byte[] rom = RandomProgram.rom(1);
        var twins = new Twins(new GameBoy(rom, Model.CGB), new GameBoy(rom, Model.CGB));
        for (int frame = 0; frame < 20; frame++) {
            twins.runFrame();
        }
        var snapshot = new byte[twins.second.snapshotSize()];
        twins.second.snapshot(snapshot);
        twins.second.runFrames(10);
        assertThat(twins.second.frame().sameAs(twins.first.frame())).isFalse();

        twins.second.restore(snapshot);

        assertThat(twins.second.frame().sameAs(twins.first.frame())).isTrue();
        twins.runFrame();
    }
}
