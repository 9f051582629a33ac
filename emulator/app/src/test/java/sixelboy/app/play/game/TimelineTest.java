package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.InProcess;
import sixelboy.app.play.storage.Sandbox;
import sixelboy.app.shared.cheat.Code;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.core.Button;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

class TimelineTest extends Sandbox {
    private static final List<String> CHEATS = List.of("017700DF", "01C800C1+3CA-17B", "00A-17F");

    /**
     * Plays at random, with a script of its own resets and cheats beside the player. Each rewind must end on the state
     * that was there, and the recording must replay to the last state.
     */
    @ParameterizedTest
    @CsvSource({"1, CGB", "2, CGB_C", "3, DMG"})
    void rewindingToAnyFrameGivesTheStateThatWasThere(int seed, Model model) throws Exception {
        var random = new Random(seed);
        Path rom = Project.file("roms/afterglow.gb");
        Path script = Files.writeString(
                home.resolve("a.input"), "40 reset\n70 cheats 015A00D8\n90 +start\n95 -start\n200 cheats");
        Path recording = home.resolve("played.input");

        Emulation emulation = Setup.of(rom, model, script).start();
        var timeline = new Timeline(emulation, new Recorder(recording, emulation.gameBoy(), disk));
        timeline.keepThePast(true);
        List<byte[]> past = new ArrayList<>(List.of(stateOf(emulation)));
        int rewinds = 0;

        for (int step = 0; step < 450; step++) {
            switch (random.nextInt(120)) {
                case 0 -> timeline.reset();
                case 1, 2 -> timeline.useCheats(Code.parseAll(CHEATS.get(random.nextInt(CHEATS.size()))));
                case 3 -> timeline.useCheats(List.of());
                case 4, 5 -> timeline.load(past.get(random.nextInt(past.size())));
                case 6, 7, 8, 9 -> {
                    int frames = Math.min(timeline.framesKept() - 1, 1 + random.nextInt(40));
                    if (frames > 0) {
                        timeline.back(frames);
                        past.subList(past.size() - frames, past.size()).clear();
                        assertThat(stateOf(emulation)).as("step %d", step).isEqualTo(past.get(past.size() - 1));
                        rewinds++;
                    }
                }
                default -> {
                    timeline.beginFrame(random.nextInt(0x20) & ~(Button.LEFT.mask() | Button.DOWN.mask()));
                    emulation.step();
                    past.add(stateOf(emulation));
                }
            }
        }
        timeline.beginFrame(0); // A replay that ends on a jump has the next frame's input in its state.
        emulation.step();
        timeline.close(true);

        assertThat(rewinds).isGreaterThan(5);
        Path end = home.resolve("end.state");
        InProcess.succeed("dump", rom, "--input", recording, "-o", end);
        assertThat(end).hasBinaryContent(stateOf(emulation));
    }

    private static byte[] stateOf(Emulation emulation) {
        return emulation.gameBoy().saveState(0);
    }
}
