package sixelboy.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sixelboy.app.play.storage.BatterySave;
import sixelboy.app.play.storage.GameFiles;
import sixelboy.app.play.storage.Sandbox;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cheat.Code;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.InputScript;
import sixelboy.app.shared.script.Recorder;
import sixelboy.app.shared.script.ScriptPlayer;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

class TimelineTest extends Sandbox {
    private static final int CARTRIDGE_TYPE = 0x147;
    private static final byte MBC7 = 0x22;

    private Timeline timeline(Rom rom, GameBoy gameBoy, Recorder recorder) {
        var timeline = new Timeline(
                gameBoy, BatterySave.detached(gameBoy, GameFiles.bundled(rom), folders, disk), null, recorder);
        timeline.keepThePast(true);
        return timeline;
    }

    private Recorder recorder(GameBoy gameBoy) throws UserError {
        return new Recorder(file(), QueuedOutput.create(file(), disk), gameBoy);
    }

    private Path file() {
        return home.resolve("played.input");
    }

    @Test
    void recordingReplaysWhateverThePlayerDid() throws UserError {
        Rom rom = BundledGame.read();
        GameBoy played = rom.start(Model.CGB, null);
        var random = new Random(5);
        try (Recorder recorder = recorder(played)) {
            Timeline timeline = timeline(rom, played, recorder);
            for (int step = 0; step < 1500; step++) {
                switch (random.nextInt(300)) {
                    case 0 -> timeline.reset();
                    case 1, 2, 3 -> timeline.back(random.nextInt(80));
                    case 4 -> timeline.useCheats(Code.parseAll("017700DF"));
                    case 5 -> timeline.useCheats(List.of());
                    default -> {}
                }
                timeline.advance(random.nextInt(0x20) & ~(Button.LEFT.mask() | Button.DOWN.mask()));
            }
        }

        GameBoy again = rom.start(Model.CGB, null);
        InputScript script = InputScript.read(file());
        var player = new ScriptPlayer(script, again);
        for (int frame = 0; frame < script.length().orElseThrow(); frame++) {
            again.setButtons(player.beforeFrame());
            again.runFrame();
        }
        assertThat(again.saveState(0)).isEqualTo(played.saveState(0));
    }

    @Test
    void directionsTiltAnMbc7CartridgeGradually() throws UserError, IOException {
        byte[] bytes = BundledGame.read().bytes();
        bytes[CARTRIDGE_TYPE] = MBC7;
        Rom rom = Rom.of(Path.of("tilt.gbc"), bytes);
        GameBoy gameBoy = rom.start(Model.CGB, null);
        try (Recorder recorder = recorder(gameBoy)) {
            Timeline timeline = timeline(rom, gameBoy, recorder);
            for (int frame = 0; frame < 40; frame++) {
                timeline.advance(frame < 20 ? Button.RIGHT.mask() | Button.UP.mask() : 0);
            }
        }
        assertThat(Files.readAllLines(file())).contains("5 tilt 0.5 -0.5", "11 tilt 1.0 -1.0", "31 tilt 0.0 0.0");
    }
}
