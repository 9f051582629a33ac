package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sixelboy.app.InProcess;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.capture.Png;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.FrameInput;
import sixelboy.app.shared.script.InputScript;
import sixelboy.core.Button;
import sixelboy.core.Model;

class RecorderTest extends GameSandbox {
    private Path script() {
        return home.resolve("played.input");
    }

    private void record(Path input) throws UserError {
        open(Setup.of(rom, null, input), script(), 0, false);
    }

    @Test
    void aRecordingStandsAloneAndMayEndInTheMiddleOfARewind() throws Exception {
        settings.override(Setting.REWIND, true);
        settings.overridePalette("reference");
        open();
        saveInGame();
        record(null);
        saveInGame();
        act(Acts::reset);
        saveInGame();
        move(Motion.BACKWARDS, 0.3);
        quit();

        Path last = home.resolve("last.png");
        InProcess.succeed("dump", rom, "--input", script(), "-o", last);
        Png.write(screen, 1, home.resolve("seen.png"));
        assertThat(savesShown()).isEqualTo(3);
        assertThat(last).hasSameBinaryContentAs(home.resolve("seen.png"));
        InProcess.succeed("test", rom, "--input", script(), "--expect", last);
    }

    @Test
    void whatAScriptDoesIsRecordedToo() throws Exception {
        record(Files.writeString(home.resolve("a.input"), "20 reset\n30 tilt 0.5 -1\n40 cheats 015A00D8"));
        play(1);
        quit();

        assertThat(script()).content().endsWith("20 reset\n30 tilt 0.5 -1.0\n40 cheats 015A00D8\n60 end\n");
    }

    @Test
    void directionsTiltAnMbc7CartridgeGradually() throws Exception {
        Files.write(rom, CounterRom.of("TILT", CounterRom.MBC7, 0));
        record(null);
        buttons.hold(Button.RIGHT.mask() | Button.UP.mask(), 0);
        play(0.33);
        buttons.hold(0, 0);
        play(1);

        assertThat(Files.readAllLines(script())).contains("5 tilt 0.5 -0.5", "11 tilt 1.0 -1.0", "31 tilt 0.0 0.0");
    }

    @Test
    void theFileIsAWholeScriptWhileTheGameRuns() throws Exception {
        record(null);
        saveInGame();

        assertThat(InputScript.read(script()).length().orElseThrow())
                .isGreaterThan((int) game.thread().frames() - 31);
        InProcess.succeed("test", rom, "--input", script(), "--expect-memory", "00:A000=00");
    }

    @Test
    void aRecordingReplacesOnlyAScriptThatTheRunDoesNotRead() throws Exception {
        Path notes = Files.writeString(home.resolve("notes.md"), "# Notes\n");
        Files.writeString(script(), "1 +a\n");
        for (Path precious : List.of(sav, rom, notes, script())) {
            assertThatThrownBy(() -> open(Setup.of(rom, null, script()), precious, 0, false))
                    .hasMessageStartingWith(precious + " would be written over");
        }
        assertThat(notes).hasContent("# Notes\n");

        record(null);
        quit();
        assertThat(script()).content().endsWith("model dmg\n0 end\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedWriteIsAnErrorOnLeaving() throws Exception {
        open(Setup.of(rom, null, null), Path.of("/dev/full"), 0, false);
        saveInGame();

        assertThatThrownBy(this::quit).isInstanceOf(UserError.class).hasMessageStartingWith("Cannot write /dev/full");
        assertThat(savesOnDisk()).isEqualTo(1);
    }

    @Test
    void aRecordingThatOutgrowsTheLimitSaysSoAndStaysReadable() throws Exception {
        var recorder = new Recorder(script(), Rom.read(rom).start(Model.DMG, null), disk);
        for (int frame = 0; frame < 63_000; frame++) {
            recorder.record(FrameInput.NONE.withButtons(frame % 2 == 0 ? 0xFF : 0));
        }

        assertThatThrownBy(recorder::close).hasMessageContaining("holds only the first 62500 frames");
        assertThat(InputScript.read(script()).length()).hasValue(62_500);
    }
}
