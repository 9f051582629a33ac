package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StateTest {
    private static final int SEEDS = Integer.getInteger("sixelboy.seeds", 15);

    /** One console runs undisturbed; its twin keeps handing its state to a fresh one. */
    @ParameterizedTest
    @EnumSource
    void savingAndLoadingAtAnyCycleChangesNothingThatFollows(Model model) {
        for (int seed = 0; seed < SEEDS; seed++) {
            byte[] rom = RandomProgram.rom(seed);
            var random = new Random(seed);
            var twins = new Twins(new GameBoy(rom, model), new GameBoy(rom, model));
            for (int frame = 0; frame < 40; frame++) {
                long clock = twins.first.clock() + random.nextInt(GameBoy.CLOCKS_PER_FRAME);
                assertThat(twins.second.runUntil(clock)).isEqualTo(twins.first.runUntil(clock));
                var successor = new GameBoy(rom, model);
                successor.setSound(true);
                successor.loadState(twins.second.saveState(0));
                twins = new Twins(twins.first, successor);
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

    @Test
    void aStateThatDoesNotFitIsRefusedAndChangesNothing() {
        byte[] rom = RandomProgram.rom(1);
        var twins = new Twins(new GameBoy(rom, Model.CGB), new GameBoy(rom, Model.CGB));
        byte[] state = twins.first.saveState(0);
        byte[] flipped = state.clone();
        flipped[1000] ^= 1;
        byte[] later = state.clone();
        later[8]++;
        twins.runFrame();

        assertRefused(twins, new GameBoy(RandomProgram.rom(2), Model.CGB).saveState(0), "another game");
        assertRefused(twins, new GameBoy(rom, Model.DMG).saveState(0), "another model");
        assertRefused(twins, flipped, "damaged");
        assertRefused(twins, Arrays.copyOf(state, 5000), "damaged");
        assertRefused(twins, later, "later Sixelboy");
        assertRefused(twins, new byte[100], "not a save state");
    }

    private static void assertRefused(Twins twins, byte[] state, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> twins.first.loadState(state))
                .withMessageContaining(reason);
        twins.runFrame();
    }
}
