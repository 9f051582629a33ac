package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;

/** Different games never share a save. */
class SeparateSavesTest extends GameSandbox {
    /** Opens a game from power-on, lets it save, and returns how often it has saved in all. */
    private int saveOnce(Path file) throws UserError {
        rom = file;
        openFresh();
        saveInGame();
        quit();
        return savesShown();
    }

    @Test
    void twoGamesOfOneNameEachKeepTheirOwnThroughRebuilds() throws Exception {
        Path mono = rom;
        Path colour = writeRom("roms/game.gbc", "COUNTER", 1);
        assertThat(List.of(saveOnce(mono), saveOnce(mono), saveOnce(colour))).containsExactly(1, 2, 1);
        writeRom("roms/game.gb", "COUNTER", 2);
        writeRom("roms/game.gbc", "COUNTER", 3);
        assertThat(saveOnce(mono)).isEqualTo(3);
        Files.delete(mono);

        assertThat(saveOnce(colour)).isEqualTo(2);
        assertThat(savesOnDisk()).isEqualTo(3);
        assertThat(warnings).singleElement().asString().endsWith("saves to game.gbc.sav");
    }

    @Test
    void aSaveThatTwoGamesHaveSharedIsReadByBothAndWrittenByNeither() throws Exception {
        Path mono = rom;
        Path colour = writeRom("roms/game.gbc", "OTHER", 0);
        Files.write(sav, Arrays.copyOf(new byte[] {9}, 0x2000));

        assertThat(List.of(saveOnce(colour), saveOnce(colour), saveOnce(mono))).containsExactly(11, 12, 11);
        assertThat(savesOnDisk()).isEqualTo(10);
    }

    @Test
    void gamesOfOneNameInOneFolderOfSavesStayApart() throws Exception {
        Files.createDirectories(folders.config());
        Files.writeString(
                folders.settingsFile(), "rewind = false\n[folders]\nsaves = '" + home.resolve("saves") + "'\n");
        settings = Settings.load(folders, disk);
        for (int round = 1; round <= 2; round++) {
            for (int build = 0; build < 4; build++) {
                assertThat(saveOnce(writeRom(build + "/game.gb", "COUNTER", build)))
                        .isEqualTo(round);
            }
        }
    }

    @Test
    void anotherGameInTheSameFileGetsAnotherSave() throws Exception {
        saveOnce(rom);
        saveOnce(rom);

        assertThat(saveOnce(writeRom("roms/game.gb", "OTHER", 0))).isEqualTo(1);
        assertThat(saveOnce(writeRom("roms/game.gb", "COUNTER", 0))).isEqualTo(3);
    }

    @Test
    void aGameThatReplacesAnotherWithItsOwnSaveUsesThat() throws Exception {
        saveOnce(rom);
        Files.write(sav, Arrays.copyOf(new byte[] {9}, 0x2000));

        assertThat(saveOnce(writeRom("roms/game.gb", "OTHER", 0))).isEqualTo(11);
        assertThat(savesOnDisk()).isEqualTo(11);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void aGameKeepsToItsOwnSaveWhenTheFolderIsMoved(int saves) throws Exception {
        Path mono = rom;
        saveOnce(mono);
        Path colour = writeRom("roms/game.gbc", "OTHER", 0);
        rom = colour;
        open();
        for (int i = 0; i < saves; i++) {
            saveOnce(colour);
        }
        quit();
        Files.delete(mono);
        Path moved = Files.move(mono.getParent(), home.resolve("moved"));

        assertThat(saveOnce(moved.resolve("game.gbc"))).isEqualTo(saves + 1);
        assertThat(CounterRom.saves(moved.resolve("game.sav"))).isEqualTo(1);
    }

    @Test
    void anUntitledGameDoesNotInheritFromOneThatIsGone() throws Exception {
        saveOnce(writeRom("roms/game.gb", "", 0));
        Files.delete(rom);

        assertThat(saveOnce(writeRom("roms/game.gbc", "", 1))).isEqualTo(1);
    }

    @Test
    void aGameThatIsMovedAndRebuiltKeepsItsSaveAndStates() throws Exception {
        open();
        act(acts -> acts.saveState(1));
        saveOnce(rom);
        Files.move(rom.getParent(), home.resolve("moved"));

        assertThat(saveOnce(writeRom("moved/game.gb", "COUNTER", 1))).isEqualTo(2);
        open();
        act(acts -> acts.loadState(1));
        assertThat(warnings).singleElement().asString().contains("another build");
    }

    @Test
    void aPatchedZipStartsFromTheSaveOfTheSameRomUnzipped() throws Exception {
        saveOnce(rom);
        Path zip = rom.resolveSibling("game.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("game.gb"));
            Files.copy(rom, out);
        }
        Path patch = Files.writeString(home.resolve("hard.ips"), "PATCH\0\177\0\0\1xEOF");
        open(new Setup(zip, List.of(patch), null, null, null, null), null, 0, false);
        saveInGame();

        assertThat(CounterRom.saves(sav.resolveSibling("game+hard.sav"))).isEqualTo(2);
    }

    @Test
    void aSpareSaveFollowsAGameOutOfTheFolderThatCouldNotBeWritten() throws Exception {
        open();
        Files.createDirectory(sav);
        saveInGame();
        quit();
        Files.delete(sav);
        rom = Files.move(rom.getParent(), home.resolve("moved")).resolve("game.gb");
        open();

        assertThat(saveOnce(rom)).isEqualTo(2);
    }

    @Test
    void copiesOfOneRomShareTheirSave() throws Exception {
        Path copy = Files.copy(rom, rom.resolveSibling("game.gbc"));

        assertThat(List.of(saveOnce(rom), saveOnce(copy))).containsExactly(1, 2);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aBuildThatGainsABatterySavesUnderTheUsualName() throws Exception {
        Files.write(rom, CounterRom.of("COUNTER", 0x1A, 0));
        saveOnce(rom);
        saveOnce(writeRom("roms/game.gb", "COUNTER", 1));

        assertThat(savesOnDisk()).isEqualTo(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameInLatin1FindsItsSave() throws Exception {
        Path file = Files.copy(rom, Path.of(URI.create(home.toUri() + "Pok%E9mon.gb")));
        sav = Files.write(Path.of(URI.create(home.toUri() + "Pok%E9mon.sav")), Arrays.copyOf(new byte[] {9}, 0x2000));

        assertThat(saveOnce(file)).isEqualTo(11);
        assertThat(savesOnDisk()).isEqualTo(11);
    }
}
