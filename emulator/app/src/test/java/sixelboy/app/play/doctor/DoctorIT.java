package sixelboy.app.play.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.Program;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.Sshd;
import sixelboy.testkit.terminal.XDesktop;

class DoctorIT {
    @TempDir
    Path home;

    private static String unwrapped(String report) {
        return report.replaceAll("\\s+", " ");
    }

    private static String report(Pty terminal) {
        try (var pty = terminal) {
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.terminal().changedModes()).isEmpty();
            return unwrapped(pty.terminal().shellText());
        }
    }

    @Test
    void stockXtermIsToldTheCommandThatWorksAlsoWhenTheReportGoesToAFile() throws Exception {
        try (var desktop = new XDesktop(home, 500, 330)) {
            ProcessBuilder doctor =
                    Program.through(Program.in(home, "doctor", "--all"), "sh", "-c", "\"$@\" >report", "sh");
            Process xterm = desktop.start(List.of("xterm", "-e"), doctor);
            Await.until("the report", () -> !xterm.isAlive());
        }
        assertThat(unwrapped(Files.readString(home.resolve("report"))))
                .contains("80x24 cells of 6x13 pixels", "Sixel off", "xterm -ti vt340", "the X server's keymap")
                .contains("Sound ", "Gamepads none");
    }

    /** On a busy machine the delay may be worth a word. */
    @Test
    void nothingIsSaidOfWhatIsHealthyUnlessAllIsAskedFor() throws IOException {
        Profile terminal = Profile.WINDOWS_TERMINAL_1_25;
        assertThat(report(new Pty(terminal, 120, 30, Program.in(home, "doctor"))))
                .matches("(Nothing is in the way|Delay).*")
                .doesNotContain("Terminal", "Picture", "Window", "Keys", "Sound", "Gamepads");
        assertThat(report(new Pty(terminal, 120, 30, Program.in(home, "doctor", "--all"))))
                .contains("Windows Terminal", "256 colours", "the picture is 4x", "win32-input-mode");
    }

    @ParameterizedTest
    @CsvSource({"no, true", "yes, false"})
    void overASlowLinkSshIsToldToCompressUnlessItDoes(String compression, boolean told) throws Exception {
        try (var sshd = new Sshd(home)) {
            ProcessBuilder doctor = Program.in(home, "doctor");
            doctor.environment().remove("SDL_AUDIO_DRIVER");
            ProcessBuilder ssh = sshd.client("restrict,pty," + Sshd.forcing(doctor), "-oCompression=" + compression);
            String report = report(new Pty(Profile.XTERM, 80, 24, sshd.throttle(ssh, 15_000)));
            assertThat(report.contains("ssh -C")).as(report).isEqualTo(told);
            assertThat(report)
                    .contains("guessed from repeats", "Use foot, kitty or Windows", "80x35 cells for 3x", "ssh -R")
                    .doesNotContain("Gamepads");
        }
    }

    @Test
    void withNoTerminalTheDevicesAreStillChecked() throws Exception {
        ProcessBuilder program = Program.in(home, "doctor");
        program.environment().put("SDL_AUDIO_DRIVER", "absent");
        program.environment().put("WSL_DISTRO_NAME", "Debian");
        program.environment().remove("SSH_CONNECTION");
        Finished doctor = Finished.run(program);
        assertThat(doctor.status()).isZero();
        assertThat(unwrapped(doctor.out())).contains("Terminal none", "Sound none", "wsl --update");
    }
}
