package sixelboy.app.shared.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.capture.Png;
import sixelboy.app.shared.cheat.CheatDevice;
import sixelboy.app.shared.cheat.Code;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

class RecorderTest {
    private final Random random = new Random(1);

    @TempDir
    Path folder;

    private Path rom;
    private GameBoy gameBoy;
    private CheatDevice cheats;

    @Test
    void rewindsResetsAndStateLoadsReplayToTheSameFrame() throws UserError, IOException {
        try (Recorder recorder = record("roms/afterglow.gb")) {
            play(recorder, 150);
            byte[] state = gameBoy.saveState(0);
            gameBoy.reset();
            recorder.jumped();
            play(recorder, 40);
            gameBoy.loadState(state);
            recorder.jumped();
            play(recorder, 60);
            rewindAfter(recorder, 30);
            play(recorder, 60);
        }

        assertReplayEndsOnThisScreen();
    }

    @Test
    void aRecordingMayEndInTheMiddleOfARewind() throws UserError, IOException {
        try (Recorder recorder = record("roms/afterglow.gb")) {
            play(recorder, 150);
            rewindAfter(recorder, 30);
        }

        assertReplayEndsOnThisScreen();
    }

    @Test
    void aBatterySaveAndCheatsAreReplayed() throws UserError, IOException {
        GameBoy earlier = Rom.read(Project.file("roms/probes/saver.gb")).start(Model.DMG, null);
        earlier.runFrames(100);
        try (Recorder recorder = record("roms/probes/saver.gb")) {
            gameBoy.loadBattery(earlier.saveBattery(0), 0);
            recorder.jumped();
            play(recorder, 20);
            cheats.use(List.of(Code.parse("015A00D8")));
            recorder.cheats(List.of(Code.parse("015A00D8")));
            play(recorder, 20);
        }

        assertThat(gameBoy.peek(0xC000)).isGreaterThan(earlier.peek(0xC000));
        succeed(
                "test",
                rom,
                "--input=" + script(),
                "--expect-memory=D800=5A",
                "--expect-memory=C000=" + Wording.hex(gameBoy.peek(0xC000), 2));
    }

    @Test
    void whatAScriptDoesDuringARecordingIsRecordedToo() throws UserError, IOException {
        try (Recorder recorder = record("roms/afterglow.gb")) {
            var player = new ScriptPlayer(
                    InputScript.parse("script", "20 reset\n30 tilt 0.5 -1\n40 cheats 015A00D8"), gameBoy);
            player.echoTo(recorder);
            for (int frame = 0; frame < 60; frame++) {
                recorder.beforeFrame(player.beforeFrame());
                gameBoy.runFrame();
            }
        }

        assertThat(script()).content().contains("30 tilt 0.5 -1.0", "40 cheats 015A00D8");
        assertReplayEndsOnThisScreen();
    }

    @Test
    void aRecordingThatOutgrowsTheLimitSaysSoAndStaysReadable() throws UserError, IOException {
        Recorder recorder = record("roms/probes/buttons.gb");
        for (int frame = 0; frame < ScriptParser.MAX_EVENTS; frame++) {
            recorder.beforeFrame(frame % 2 * 0xFF);
        }

        assertThatThrownBy(recorder::close).hasMessageContaining("holds only the first 62500 frames");
        assertThat(InputScript.read(script()).length()).hasValue(62_500);
    }

    @Test
    void aFailedWriteIsReportedOnClosing() throws UserError, IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        var recorder = new Recorder(
                script(), closed, Rom.read(Project.file("roms/afterglow.gb")).start(Model.DMG, null));
        recorder.beforeFrame(1);

        assertThatThrownBy(recorder::close).hasMessageContaining("Cannot write");
    }

    private Recorder record(String name) throws UserError, IOException {
        rom = Project.file(name);
        gameBoy = Rom.read(rom).start(Model.DMG, null);
        cheats = new CheatDevice(gameBoy);
        return new Recorder(script(), UserFiles.create(script()), gameBoy);
    }

    private void play(Recorder recorder, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            int directionsAndA = random.nextInt(0x20);
            recorder.beforeFrame(directionsAndA);
            gameBoy.setButtons(directionsAndA);
            cheats.beforeFrame();
            gameBoy.runFrame();
        }
    }

    private void rewindAfter(Recorder recorder, int frames) {
        byte[] snapshot = new byte[gameBoy.snapshotSize()];
        gameBoy.snapshot(snapshot);
        play(recorder, frames);
        gameBoy.restore(snapshot);
        recorder.jumped();
    }

    private void assertReplayEndsOnThisScreen() throws UserError {
        Path expected = folder.resolve("expected.png");
        Path dumped = folder.resolve("dumped.png");
        Png.write(new Painter(Palette.REFERENCE, false).paint(gameBoy.frame()), 1, expected);

        succeed("dump", rom, "--input", script(), "-o", dumped);
        succeed("test", rom, "--input", script(), "--expect", expected, "--output-dir", folder);

        assertThat(dumped).hasSameBinaryContentAs(expected);
    }

    private Path script() {
        return folder.resolve("recording.input");
    }
}
