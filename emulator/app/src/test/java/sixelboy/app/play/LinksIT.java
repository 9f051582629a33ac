package sixelboy.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.Program;
import sixelboy.testkit.Await;
import sixelboy.testkit.Tools;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.Relay;
import sixelboy.testkit.terminal.Screenshot;
import sixelboy.testkit.terminal.Sshd;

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

    /** A multiplexer acknowledges each frame itself. Going by that, these would be over ten seconds late. */
    @ParameterizedTest
    @ValueSource(strings = {"tmux -u -S tmux.socket -f /dev/null new-session", "screen -U -c /dev/null"})
    void nothingPilesUpBehindAMultiplexerAtTheFarEndOfSsh(String multiplexer) throws Exception {
        Tools.require(multiplexer.split(" ", -1)[0]);
        var relay = new Relay(50_000, 100);
        ProcessBuilder game = sixelboy(rom("afterglow.gb"), "--frames=360");
        game.environment().put("LC_ALL", "C.UTF-8");
        try (var sshd = new Sshd(home)) {
            ProcessBuilder ssh =
                    sshd.client("restrict,pty," + Sshd.forcing(Program.through(game, multiplexer.split(" ", -1))));
            try (var pty = new Pty(Profile.FOOT, 160, 76, relay, ssh)) {
                assertThat(pty.awaitExit()).isZero();
                assertThat(pty.terminal().allBytes()).isGreaterThan(60_000);
                assertThat(relay.longestWaitMillis()).isLessThan(4_000);
            }
        }
    }

    @Test
    void aSlowLinkOverSshShowsTheRatesAndNamesCompression() throws Exception {
        try (var sshd = new Sshd(home)) {
            ProcessBuilder ssh = sshd.client("restrict,pty," + Sshd.forcing(sixelboy(rom("afterglow.gb"))));
            try (var pty = new Pty(Profile.XTERM, 107, 48, sshd.throttle(ssh, 50_000))) {
                Await.until("the rates, unasked", () -> pty.terminal().shows(" fps"));
                Await.until("the advice", () -> pty.terminal().shows("ssh -C"));
                pty.type("\003");
                assertThat(pty.awaitExit()).isZero();
            }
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
