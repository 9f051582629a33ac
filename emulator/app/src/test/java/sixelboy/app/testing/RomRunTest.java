package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.testing.check.FailurePictures;
import sixelboy.core.Button;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

class RomRunTest {
    private static final Path JUDGES = Project.file("roms/probes/judges.gb");
    private static final Path BUTTONS = Project.file("roms/probes/buttons.gb");
    private static final Path AFTERGLOW = Project.file("roms/afterglow.gb");

    @TempDir
    Path folder;

    private static void assertFails(Runnable check, String... words) {
        assertThatThrownBy(check::run).isInstanceOf(AssertionError.class).hasMessageContainingAll(words);
    }

    @Test
    void labelsAreReadWrittenAndAwaited() {
        var run = new RomRun(JUDGES);
        run.runUntilMemory("wFrames=05", 60);
        run.poke("wFrames", 29);
        run.runUntil("Done", 3);

        assertThat(run.peek("wResult+1")).isEqualTo(0xAD);
        assertThat(run.address("wFrames")).isEqualTo(0xC004);
        assertFails(() -> run.assertMemory("wResult=00"), "Expected 00 at wResult, but found DE");
        assertFails(() -> run.runUntil("Failed", 5), "Timed out waiting for Failed");
    }

    @Test
    void aLockedCpuFailsTheRun() {
        var run = new RomRun(JUDGES, Model.CGB);
        run.gameBoy().press(Button.SELECT);

        assertFails(() -> run.runFrames(30), "illegal opcode $D3");
    }

    @Test
    void theScriptHasTheButtonsUntilItIsOver() throws IOException {
        var run = new RomRun(BUTTONS, Files.writeString(folder.resolve("a.input"), "20 +right\n30 end"));
        run.runScript();
        assertThat(run.peek("C000")).isEqualTo(Button.RIGHT.mask());

        run.gameBoy().press(Button.A, 4);
        run.runFrames(3);
        assertThat(run.peek("C000")).isEqualTo(Button.RIGHT.mask() | Button.A.mask());
        run.runFrames(3);
        assertThat(run.peek("C000")).isEqualTo(Button.RIGHT.mask());
    }

    @Test
    void aWrongScreenLeavesPicturesOfWhichOneMakesItPass() throws IOException {
        var run = new RomRun(AFTERGLOW);
        run.runFrames(90);
        run.assertScreen(Project.file("roms/frames/title.png"));
        Path reference = folder.resolve("rom-run.png");
        Path failures = FailurePictures.USUAL_FOLDER;
        try {
            assertFails(() -> run.assertScreen(reference), "is missing", "rom-run.actual.png");
            Files.copy(failures.resolve("rom-run.actual.png"), reference);
            run.assertScreen(reference);

            run.runFrames(10);
            assertFails(() -> run.assertScreen(reference), "Frame 100", "pixels differ", "rom-run-2.diff.png");
            run.assertScreen(reference, "0,0,160,136");
        } finally {
            for (String name : List.of("rom-run.actual.png", "rom-run-2.actual.png", "rom-run-2.diff.png", "")) {
                failures.resolve(name).toFile().delete();
            }
        }
    }

    @Test
    void aMistakeOfTheTestsIsNoFailureOfTheRoms() throws IOException {
        var run = new RomRun(JUDGES);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run.peek("wresult"))
                .withMessageContaining("'wResult'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run.assertScreen(JUDGES))
                .withMessageContaining("not a PNG");
        assertThatIllegalArgumentException().isThrownBy(() -> new RomRun(folder.resolve("none.gb")));

        run.useSymbols(Files.writeString(folder.resolve("other.sym"), "00:c123 wresult"));
        assertThat(run.address("wresult")).isEqualTo(0xC123);
    }
}
