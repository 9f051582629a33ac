package sixelboy.testkit;

import java.nio.file.Path;

/** The files of this checkout. */
public final class Project {
    private Project() {}

    public static Path file(String relative) {
        return Path.of(System.getProperty("sixelboy.root", ""), relative).toAbsolutePath();
    }
}
