package sixelboy.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.Tools;

/** The ROMs in the roms folder. */
class OwnRomsTest {
    private static final Path ROMS = Project.file("roms");

    @Test
    void theCommittedRomsAreWhatTheirSourcesBuild(@TempDir Path rebuilt) throws Exception {
        Tools.require("sdcc");
        if (!Finished.run(new ProcessBuilder("sdcc", "--version")).out().contains(" 4.2.0 ")) {
            Tools.missing("sdcc 4.2.0");
        }

        Finished build = Finished.run(new ProcessBuilder(ROMS.resolve("build").toString(), rebuilt.toString()));

        assertThat(build.status()).as(build.err()).isZero();
        assertThat(builtFiles(rebuilt)).contains(Path.of("afterglow.gb")).isEqualTo(builtFiles(ROMS));
        for (Path file : builtFiles(rebuilt)) {
            assertThat(Files.mismatch(ROMS.resolve(file), rebuilt.resolve(file)))
                    .as("first byte of %s that roms/build would change", file)
                    .isEqualTo(-1);
        }
    }

    private static List<Path> builtFiles(Path folder) throws IOException {
        try (var files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.(gb|gbc|sym)"))
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        }
    }
}
