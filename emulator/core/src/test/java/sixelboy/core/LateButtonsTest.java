package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LateButtonsTest {
    private static final int LINE = 456;
    private static final int LINE_OF_PRESS = 0xFF80;

    /** Keeps LY at each joypad interrupt, and waits with this instruction. */
    private static GameBoy waitingWith(int opcode, boolean shortcuts) {
        byte[] rom = new RomBuilder()
                .store(LINE_OF_PRESS, 0xFF)
                .store(0xFFFF, 0x10)
                .op(0xFB, opcode, 0x18, -3)
                .at(0x60)
                .op(0xF0, 0x44)
                .storeA(LINE_OF_PRESS)
                .op(0xD9)
                .rom();
        var gameBoy = new GameBoy(rom, Model.DMG, new byte[0], shortcuts);
        gameBoy.runFrames(2);
        return gameBoy;
    }

    @ParameterizedTest
    @CsvSource({"0x76, 0, 144", "0x76, 10, 0", "0x76, 100, 90", "0x00, 3, 147", "0x00, 153, 143"})
    void theInterruptComesAtTheMomentWithAndWithoutShortcuts(int opcode, int lines, int ly) {
        GameBoy quick = waitingWith(opcode, true);
        GameBoy slow = waitingWith(opcode, false);
        for (GameBoy gameBoy : new GameBoy[] {quick, slow}) {
            gameBoy.setButtons(Button.A.mask(), lines * LINE + 101);
            gameBoy.runFrame();
        }

        assertThat(quick.peek(LINE_OF_PRESS)).isEqualTo(ly);
        assertThat(quick.saveState(0)).isEqualTo(slow.saveState(0));
    }

    @Test
    void aSnapshotHoldsAPressThatWaits() {
        GameBoy gameBoy = waitingWith(0x76, true);
        gameBoy.setButtons(Button.A.mask(), 50 * LINE + 101);
        gameBoy.runUntil(gameBoy.clock() + LINE);
        var snapshot = new byte[gameBoy.snapshotSize()];
        gameBoy.snapshot(snapshot);

        GameBoy other = waitingWith(0x76, true);
        other.restore(snapshot);
        other.runFrame();
        assertThat(other.peek(LINE_OF_PRESS)).isEqualTo(40);
    }

    @Test
    void noPressWaitsPastItsFrame() {
        GameBoy gameBoy = waitingWith(0x76, true);
        gameBoy.setButtons(Button.A.mask(), 2 * GameBoy.CLOCKS_PER_FRAME);
        gameBoy.runFrame();

        assertThat(gameBoy.peek(0xFF00) & 1).isZero();
    }
}
