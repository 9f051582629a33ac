package sixelboy.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import sixelboy.testkit.Await;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.Relay;
import sixelboy.testkit.terminal.Screenshot;

/** The whole program with a modelled terminal at the far end of a pseudo-terminal and a relay. */
class LinksIT extends PlaySandbox {
    @Test
    void windowsTerminalHoldsKeysAndShowsFourTimesInItsDefaultWindow() throws IOException {
        try (var pty = new Pty(Profile.WINDOWS_TERMINAL_1_22, 120, 30, sixelboy(rom("probes/buttons.gb")))) {
            await(pty, buttonsAfter());
            pty.type("\033[39;77;0;1;256;1_\033[88;45;120;1;32;1_\033[88;45;120;0;32;1_");
            await(pty, buttonsAfter("+right", "+a", "-a"));
            pty.type("\033[O");
            await(pty, buttonsAfter("+right", "+a", "-a", "-right"));
            assertThat(pty.terminal().scrolls()).isZero();
        }
    }

    private static void await(Pty pty, Screenshot frame) {
        Screenshot picture = frame.scaled(4);
        Await.value("the picture", () -> pty.terminal().screenshot().find(picture));
    }

    /** Sent as they come, these frames would be more than ten seconds late by the end. */
    @Test
    void nothingPilesUpInASlowLink() throws IOException {
        var relay = new Relay(50_000, 100);
        try (var pty = new Pty(Profile.XTERM, 107, 46, relay, sixelboy(rom("afterglow.gb"), "--frames=240"))) {
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.terminal().imageBytes()).isGreaterThan(20_000);
            assertThat(relay.longestWaitMillis()).isLessThan(3_000);
            assertThat(pty.terminal().changedModes()).isEmpty();
        }
    }

    @Test
    void aTerminalThatNeverAnswersGetsHalfBlocks() throws IOException {
        try (var pty = new Pty(Profile.SILENT, 80, 24, sixelboy(rom("afterglow.gb")))) {
            Await.until("half blocks", () -> pty.terminal().shows("▀"));
            pty.type("\003");
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.terminal().images()).isZero();
            assertThat(pty.terminal().changedModes()).isEmpty();
        }
    }
}
