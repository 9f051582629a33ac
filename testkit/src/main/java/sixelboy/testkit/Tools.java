package sixelboy.testkit;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Outside programs that tests drive. */
public final class Tools {
    private Tools() {}

    /** Skips the calling test unless every program is on the PATH. */
    public static void require(String... programs) {
        for (String program : programs) {
            if (!isInstalled(program)) {
                missing(program);
            }
        }
    }

    public static boolean isInstalled(String program) {
        String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1);
        return Arrays.stream(folders).anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }

    /** Skips the calling test, or fails it under CI, which installs everything that tests need. */
    public static void missing(String what) {
        if (System.getenv("SIXELBOY_REQUIRE_TOOLS") != null) {
            fail(what + " is not installed");
        }
        abort(what + " is not installed");
    }
}
