package sixelboy.app.play.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.Program;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.XDesktop;

class DoctorIT {
    @TempDir
    Path home;

    private static String unwrapped(String report) {
        return report.replaceAll("\\s+", " ");
    }

    private String reportIn(Profile profile, int columns, int rows) throws IOException {
        try (var pty = new Pty(profile, columns, rows, Program.in(home, "doctor"))) {
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.terminal().changedModes()).isEmpty();
            return unwrapped(pty.terminal().shellText());
        }
    }

    @Test
    void stockXtermIsToldTheCommandThatWorksAlsoWhenTheReportGoesToAFile() throws Exception {
        try (var desktop = new XDesktop(home, 500, 330)) {
            ProcessBuilder doctor = Program.through(Program.in(home, "doctor"), "sh", "-c", "\"$@\" >report", "sh");
            Process xterm = desktop.start(List.of("xterm", "-e"), doctor);
            Await.until("the report", () -> !xterm.isAlive());
        }
        assertThat(unwrapped(Files.readString(home.resolve("report"))))
                .contains("80x24 cells of 6x13 pixels", "Sixel off", "xterm -ti vt340", "the X server's keymap")
                .contains("Sound ", "Gamepads ");
    }

    @Test
    void windowsTerminalNeedsNoCure() throws IOException {
        String report = reportIn(Profile.WINDOWS_TERMINAL_1_25, 120, 30);
        assertThat(report.substring(0, report.indexOf("Link")))
                .contains("Windows Terminal", "256 colours", "the picture is 4x", "win32-input-mode")
                .doesNotContain("Cure");
    }

    @Test
    void aRemoteXtermIsToldThatKeysAreGuessedAndHowLargeToBe() throws IOException {
        assertThat(reportIn(Profile.XTERM, 80, 24))
                .contains("guessed from repeats", "Over ssh, use", "80x35 cells for 3x");
    }

    @Test
    void withNoTerminalTheDevicesAreStillReported() throws Exception {
        Finished doctor = Finished.run(Program.in(home, "doctor"));
        assertThat(doctor.status()).isZero();
        assertThat(unwrapped(doctor.out())).contains("Terminal none", "Sound ");
    }
}
