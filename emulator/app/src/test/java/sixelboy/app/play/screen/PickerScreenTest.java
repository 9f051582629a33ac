package sixelboy.app.play.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.terminal.cells.CellBuffer;

class PickerScreenTest extends ScreenSandbox {
    private final byte[] cartridge = BundledGame.read().bytes();
    private Path games;

    @BeforeEach
    void collectGames() throws IOException, UserError {
        games = Files.createDirectories(home.resolve("games"));
        Files.write(Files.createDirectory(games.resolve("puzzles")).resolve("blocks.gb"), cartridge);
        for (String name : new String[] {"Star Racer.GBC", "apple.gb", "apple.sav", ".hidden.gb"}) {
            Files.write(games.resolve(name), cartridge);
        }
        Files.writeString(games.resolve("empty.gb"), "");
        zip("pair.zip", "Red Café.gb", "Blue Café.gb", "readme.txt");
        zip("single.zip", "only.gb");
        recent.add(games.resolve("puzzles/blocks.gb"));
        cells = new CellBuffer(80, 20);
        menus.showPicker(games);
    }

    private void zip(String name, String... entries) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(games.resolve(name)))) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(cartridge);
            }
        }
    }

    @Test
    void romsAreListedUnderTheOtherNamesThatFoldersHaveForThem() throws IOException, UserError {
        Path odd = Files.createDirectory(home.resolve("odd"));
        for (String name : new String[] {"packed.gb.gz", "dumped.BIN", "bare"}) {
            Files.write(odd.resolve(name), cartridge);
        }
        Files.write(odd.resolve("firmware.bin"), new byte[1000]);
        Files.writeString(odd.resolve("README"), "Have fun");
        menus.showPicker(odd);

        assertThat(screen()).contains("packed.gb.gz", "dumped.BIN", "bare").doesNotContain("firmware", "README");
    }

    @Test
    void recentGamesThenFoldersThenRoms() {
        String anywhere = screen().replaceFirst("(?m)^║.*games +5 games  ║$", "(the folder, 5 games)");
        assertThat(anywhere).isEqualTo("""
                ╔═ Open a game ════════════════════════════════════════════════════════════╗
                (the folder, 5 games)
                ║  Find  type to filter                                                    ║
                ║ ──────────────────────────────────────────────────────────────────────── ║
                ║ › blocks.gb                                                      recent  ║
                ║ ──────────────────────────────────────────────────────────────────────── ║
                ║   ../                                                                    ║
                ║   puzzles/                                                               ║
                ║   apple.gb                                                               ║
                ║   empty.gb                                                               ║
                ║   pair.zip                                                               ║
                ║   single.zip                                                             ║
                ║   Star Racer.GBC                                                         ║
                ║   Afterglow                                                    built in  ║
                ║                                                                          ║
                ║                                                                          ║
                ║ ──────────────────────────────────────────────────────────────────────── ║
                ║  Enter Open   ← Folder above   Esc Back                                  ║
                ╚══════════════════════════════════════════════════════════════════════════╝
                """);
    }

    @Test
    void filterTakesWordsInAnyOrderAndCase() {
        type("racer STAR");
        assertThat(screen()).contains("1 game ").doesNotContain("apple");
        press("Enter");
        assertThat(done).containsExactly("open Star Racer");
    }

    @Test
    void keysOfTheGameAreLettersHereAndEscapeClearsFirst() {
        type("xzq");
        press("Enter");
        assertThat(screen()).contains("Nothing here has that in its name");
        press("Escape");
        assertThat(screen()).contains("apple.gb");
        press("Escape");
        assertThat(menus.isOpen()).isFalse();
        assertThat(done).isEmpty();
    }

    @Test
    void zipWithSeveralRomsIsEnteredLikeAFolder() {
        click("pair.zip");
        assertThat(screen()).contains("2 games").doesNotContain("readme");
        type("cafe red");
        press("Enter", "Escape", "Left");
        assertThat(chosenRow()).isEqualTo("pair.zip");
        click("single.zip");
        assertThat(done).containsExactly("open Red Café", "open only");
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void theTopOfADriveLeadsToTheOthers() throws UserError {
        Path other = Stream.of(File.listRoots())
                .map(File::toPath)
                .filter(drive -> !drive.equals(home.getRoot()) && Files.isDirectory(drive))
                .findFirst()
                .orElseGet(() -> abort("There is only one drive"));
        menus.showPicker(home.getRoot());
        click(other.toString().replace('\\', '/'));
        assertThat(screen())
                .contains("║  " + other + " ", home.getRoot().toString().replace('\\', '/'));
    }

    @Test
    void badFileIsExplainedInPlace() {
        click("empty.gb");
        assertThat(screen()).contains("empty,");
        assertThat(done).isEmpty();
    }

    @Test
    void longListScrollsToTheChosenRow() throws IOException, UserError {
        for (int i = 0; i < 300; i++) {
            Files.createFile(games.resolve("game %03d.gb".formatted(i)));
        }
        menus.showPicker(games);
        type("game");
        press("PageDown", "PageDown", "Down");
        assertThat(chosenRow()).isEqualTo("game 025.gb");
        assertThat(screen()).contains("█").doesNotContain("game 000");
    }
}
