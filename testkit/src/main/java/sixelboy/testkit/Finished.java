package sixelboy.testkit;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** A program that has run to its end: its exit status and what it printed. */
public record Finished(int status, String out, String err) {
    private static final int PATIENCE_MINUTES = 5;

    /** Runs a program with no input. */
    public static Finished run(ProcessBuilder program) throws IOException, InterruptedException {
        Path out = Files.createTempFile("sixelboy", ".out");
        Path err = Files.createTempFile("sixelboy", ".err");
        Process process =
                program.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
                fail(program.command() + " did not end");
            }
            return new Finished(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            // On Windows, the program's console may hold these for a moment longer.
            out.toFile().deleteOnExit();
            err.toFile().deleteOnExit();
        }
    }
}
