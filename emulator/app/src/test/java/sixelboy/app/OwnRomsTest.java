package sixelboy.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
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

    @ParameterizedTest
    @EnumSource(Model.class)
    void afterglowKeepsItsBestScore(Model model) {
        var played = new GameBoy(BundledGame.read().bytes(), model);
        played.runFrames(60);
        played.press(Button.A);
        played.runFrames(900);
        byte[] save = played.saveBattery(0);

        assertThat(titleWith(save, model)).isNotEqualTo(titleWith(new byte[save.length], model));
        save[4] ^= 1;
        assertThat(titleWith(save, model)).as("damaged save").isEqualTo(titleWith(new byte[save.length], model));
    }

    private static byte[] titleWith(byte[] save, Model model) {
        var gameBoy = new GameBoy(BundledGame.read().bytes(), model);
        gameBoy.loadBattery(save, 0);
        gameBoy.runFrames(60);
        return gameBoy.frame().pixels();
    }

    private static List<Path> builtFiles(Path folder) throws IOException {
        try (var files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.(gb|gbc|sym|cdb)"))
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        }
    }
}
