package sixelboy.testkit.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;

/** A display server of a test's own, with no screen, on which real terminals run. Closing it ends all that it started. */
public abstract class Desktop implements AutoCloseable {
    /** What programs need in order to find this display. */
    final Map<String, String> environment = new HashMap<>();

    final Path folder;
    private final List<Process> processes = new ArrayList<>();

    Desktop(Path parent) throws IOException {
        folder = Files.createTempDirectory(parent, "desktop");
    }

    public abstract Screenshot screenshot() throws IOException, InterruptedException;

    /** Waits until a picture is on the screen, and says where. */
    public Screenshot.Point awaitPicture(Screenshot picture) {
        return Await.value("the picture to show", () -> screenshot().find(picture));
    }

    /** Runs a tool on this display, and returns what it printed. */
    public String run(String... command) throws IOException, InterruptedException {
        Finished tool = Finished.run(onDisplay(new ProcessBuilder(command)));
        assertEquals(0, tool.status(), () -> String.join(" ", command) + ": " + tool.err());
        return tool.out().strip();
    }

    /** Starts a terminal that runs a program, in that program's environment and folder. */
    public Process start(List<String> terminal, ProcessBuilder program) throws IOException {
        var builder = new ProcessBuilder(new ArrayList<>(terminal)).directory(program.directory());
        builder.command().addAll(program.command());
        builder.environment().clear();
        builder.environment().putAll(program.environment());
        return start(builder);
    }

    Process start(ProcessBuilder builder) throws IOException {
        builder.redirectError(
                ProcessBuilder.Redirect.appendTo(folder.resolve("errors").toFile()));
        Process process = onDisplay(builder).start();
        processes.add(0, process);
        return process;
    }

    private ProcessBuilder onDisplay(ProcessBuilder builder) {
        Processes.forgetOuterTerminal(builder);
        builder.environment().putAll(environment);
        return builder;
    }

    @Override
    public void close() {
        processes.forEach(Processes::end);
    }
}
