package sixelboy.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.Main;
import sixelboy.app.Program;
import sixelboy.testkit.Await;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.Screenshot;

/** Starts the packaged program in a home folder of the test's own, with no sound device. */
abstract class PlaySandbox {
    @TempDir
    Path home;

    /** Every run records what the game saw, and shows the colours that {@code dump} writes. */
    ProcessBuilder sixelboy(Object... arguments) {
        ProcessBuilder program = Program.in(home, arguments);
        program.command().addAll(List.of("--palette=reference", "--record-input=" + recording()));
        program.command().add(1, "-XX:TieredStopAtLevel=1"); // As the launchers do for play.
        program.environment().remove("NO_COLOR");
        return program;
    }

    /** The rates come once the game has run for a second. */
    static void awaitRates(Pty pty) {
        Await.until("the game", () -> pty.terminal().shows("Slot 1"));
        pty.type("\033[13~");
        Await.until("the rates", () -> pty.terminal().shows(" fps"));
    }

    Path recording() {
        return home.resolve("played.input");
    }

    /** A copy of one of our ROMs, so that its save is the test's own. */
    Path rom(String name) throws IOException {
        Path original = Project.file("roms/" + name);
        return Files.copy(original, home.resolve(original.getFileName()));
    }

    /** What {@code dump} shows at the end of the last run's recording. */
    Screenshot replay(Path rom) throws IOException {
        return dump(rom, "--input=" + recording());
    }

    /** What the buttons probe shows after these changes of its buttons, such as {@code +a}. */
    Screenshot buttonsAfter(String... changes) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String change : changes) {
            lines.add(10 * (lines.size() + 1) + " " + change);
        }
        Path script = Files.write(home.resolve("expected.input"), lines);
        return dump(Project.file("roms/probes/buttons.gb"), "--input=" + script, "--frames=" + 10 * (lines.size() + 2));
    }

    private Screenshot dump(Path rom, String... options) throws IOException {
        Path png = home.resolve("dumped.png");
        List<String> arguments = new ArrayList<>(List.of("dump", rom.toString(), "-o", png.toString()));
        arguments.addAll(List.of(options));
        var said = new StringWriter();
        var writer = new PrintWriter(said);
        assertThat(Main.run(writer, writer, arguments.toArray(String[]::new)))
                .as(said::toString)
                .isZero();
        return Screenshot.read(png);
    }
}
