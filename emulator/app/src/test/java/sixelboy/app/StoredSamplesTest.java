package sixelboy.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.BatterySave;
import sixelboy.app.play.storage.Cheat;
import sixelboy.app.play.storage.CheatList;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.play.storage.GameFiles;
import sixelboy.app.play.storage.RecentGames;
import sixelboy.app.play.storage.Sandbox;
import sixelboy.app.play.storage.StateSlots;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.InputScript;
import sixelboy.app.shared.script.Recorder;
import sixelboy.app.shared.script.ScriptPlayer;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

/**
 * Opens one file of each version of each stored format, from the place where it is stored. The game is the saver
 * probe, which counts frames in its cartridge RAM while B is not held. States name it by checksum, so it must not change.
 *
 * <p>A sample of a released version is never made again. To make one of a version that is not released yet, delete it
 * and run this test, which writes it and fails once.
 */
class StoredSamplesTest extends Sandbox {
    private static final Path SAMPLES = Project.file("emulator/app/src/test/samples");
    private static final String GAME_ID = "saver-5604067b";
    private static final int SAVED_COUNT = 100;

    private Rom rom;
    private GameFiles game;
    private GameBoy gameBoy;

    private interface Maker {
        void write(Path file) throws Exception;
    }

    @BeforeEach
    void insertGame() throws Exception {
        rom = Rom.read(Files.copy(Project.file("roms/probes/saver.gb"), home.resolve("game.gb")));
        game = GameFiles.of(rom, List.of());
        gameBoy = rom.start(Model.DMG, null);
    }

    private static Path install(String sample, Path place) throws Exception {
        Files.createDirectories(place.getParent());
        return Files.copy(SAMPLES.resolve(sample), place);
    }

    private void makeIfMissing(String sample, Maker maker) throws Exception {
        if (!Files.exists(SAMPLES.resolve(sample))) {
            while (count() != SAVED_COUNT) {
                gameBoy.runFrame();
            }
            maker.write(SAMPLES.resolve(sample));
            fail("There was no " + sample + ". It has been made: commit it.");
        }
    }

    private int count() {
        return gameBoy.peek(0, 0xA000);
    }

    @Test
    void batterySave() throws Exception {
        makeIfMissing("battery.sav", file -> Files.write(file, gameBoy.saveBattery(0)));
        install("battery.sav", home.resolve("game.sav"));
        BatterySave.open(gameBoy, game, folders, disk).close();
        gameBoy.runFrames(10);
        assertThat(gameBoy.peek(0xC004)).as("the count that the game found").isEqualTo(SAVED_COUNT);
    }

    @Test
    void stateOfVersion1() throws Exception {
        makeIfMissing("state-1.state", file -> Files.write(file, gameBoy.saveState(0)));
        install("state-1.state", folders.data().resolve("states/" + GAME_ID + "/slot-3.state"));
        var battery = BatterySave.detached(gameBoy, game, folders, disk);
        new StateSlots(gameBoy, rom.bytes(), game, folders, battery, disk).load(3);
        assertThat(warnings).isEmpty();
        gameBoy.runFrames(20);
        assertThat(count()).isEqualTo(SAVED_COUNT + 20);
    }

    @Test
    void recordingOfVersion1() throws Exception {
        makeIfMissing("recording-1.input", file -> {
            try (var recorder = new Recorder(file, Files.newOutputStream(file), gameBoy)) {
                recorder.jumped();
                for (int frame = 0; frame < 30; frame++) {
                    recorder.beforeFrame(frame >= 10 && frame < 15 ? Button.B.mask() : 0);
                }
            }
        });
        InputScript script = InputScript.read(SAMPLES.resolve("recording-1.input"));
        var player = new ScriptPlayer(script, gameBoy);
        for (int frame = 0; frame < script.length().orElseThrow(); frame++) {
            gameBoy.setButtons(player.beforeFrame());
            gameBoy.runFrame();
        }
        assertThat(count()).isEqualTo(SAVED_COUNT + 25);
    }

    @Test
    void settingsOfVersion1() throws Exception {
        install("settings-1.toml", folders.settingsFile());
        Settings settings = Settings.load(folders, disk);
        assertThat(settings.get(Setting.VOLUME)).isEqualTo(60);
        assertThat(settings.get(Setting.PAUSE_UNFOCUSED)).isTrue();
        assertThat(settings.palette().colours()).startsWith(0xF4E4D4);
        assertThat(settings.theme().presetName()).isEqualTo("moss");
        assertThat(settings.keys().of(Action.RESET)).hasToString("[Ctrl+Backspace]");
        assertThat(settings.pad().of(Action.A)).containsExactly(PadButton.EAST);
        assertThat(settings.folders().chosen()).containsOnlyKeys(Folders.Kind.values());
    }

    @Test
    void cheatsOfVersion1() throws Exception {
        install("cheats-1.txt", folders.data().resolve("cheats/" + GAME_ID + ".txt"));
        assertThat(CheatList.load(game, folders, disk).all())
                .containsExactly(
                        Cheat.of("Lives", "010238CD"),
                        Cheat.of("Jump higher", "3CA-17B-C49+3CA-18B").withEnabled(false));
    }

    @Test
    void recentGamesOfVersion1() throws Exception {
        Path list = install("recent-1.txt", folders.data().resolve("recent.txt"));
        Files.writeString(list, Files.readString(list).replace("/home/player/", home + File.separator));
        assertThat(new RecentGames(folders).list()).containsExactly(rom.file());
    }
}
