package sixelboy.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Other people's test ROMs, games and pictures, which are kept outside the project. */
public final class Corpus {
    private Corpus() {}

    /** Where a file or folder of the corpus would be. */
    public static Path file(String relative) {
        String usual = System.getProperty("user.home") + "/.cache/sixelboy/corpus";
        return Path.of(System.getenv().getOrDefault("SIXELBOY_CORPUS", usual), relative);
    }

    /** A file or folder of the corpus. Skips the calling test where it is absent. */
    public static Path require(String relative) {
        Path file = file(relative);
        assumeTrue(Files.exists(file), () -> "the corpus has no " + file);
        return file;
    }
}
