package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotRefusalTest {
    private static GameBoy console(int game, Model model) {
        var console = new GameBoy(RandomProgram.rom(game), model);
        console.runFrames(1);
        return console;
    }

    private static byte[] snapshot(GameBoy console) {
        var bytes = new byte[console.snapshotSize()];
        console.snapshot(bytes);
        return bytes;
    }

    private static byte[] snapshot(LinkCable cable) {
        var bytes = new byte[cable.snapshotSize()];
        cable.snapshot(bytes);
        return bytes;
    }

    private static LinkCable cable(int firstGame, int secondGame) {
        return new LinkCable(console(firstGame, Model.CGB), console(secondGame, Model.CGB), 0);
    }

    private static void assertRefuses(GameBoy console, byte[] snapshot, String why) {
        console.runFrames(1);
        byte[] before = snapshot(console);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> console.restore(snapshot))
                .withMessageContaining(why);
        assertThat(snapshot(console)).isEqualTo(before);
    }

    @Test
    void aConsoleRefusesAllButItsOwnKindAndStaysAsItWas() {
        GameBoy console = console(1, Model.CGB);
        byte[] own = snapshot(console);
        GameBoy printing = console(1, Model.CGB);
        printing.plugInPrinter(print -> {});

        assertRefuses(console, snapshot(console(2, Model.CGB)), "another game");
        assertRefuses(console, snapshot(console(1, Model.CGB_C)), "another model");
        assertRefuses(console, snapshot(console(1, Model.DMG)), "another model");
        assertRefuses(console, Arrays.copyOf(own, own.length - 1), "the array has " + (own.length - 1));
        assertRefuses(console, new byte[0], "damaged");
        assertRefuses(console, new byte[own.length], "not a snapshot");
        assertRefuses(console, console.saveState(0), "not a snapshot");
        assertRefuses(console, snapshot(cable(1, 1)), "not a snapshot");
        assertRefuses(console, snapshot(new GameBoy(RandomProgram.rom(1), Model.CGB, new byte[0x900])), "boot ROM");
        assertRefuses(printing, Arrays.copyOf(own, 2 * own.length), "printer");
        assertThatIllegalArgumentException().isThrownBy(() -> console.snapshot(new byte[own.length - 1]));

        console.restore(Arrays.copyOf(own, 2 * own.length));
        assertThat(snapshot(console)).isEqualTo(own);
    }

    @Test
    void aCableChangesNeitherConsoleIfOnlyTheSecondIsWrong() {
        LinkCable cable = cable(1, 2);
        byte[] before = snapshot(cable);
        var later = console(1, Model.CGB);
        var other = new LinkCable(later, console(3, Model.CGB), 0);
        later.runFrames(1);

        for (byte[] wrong : List.of(snapshot(other), snapshot(later), Arrays.copyOf(before, before.length / 2))) {
            assertThatIllegalArgumentException().isThrownBy(() -> cable.restore(wrong));
            assertThat(snapshot(cable)).isEqualTo(before);
        }
    }
}
