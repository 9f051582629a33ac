package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.script.Scene;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Screenshot;

/** {@code test} and {@code dump} with a camera. */
class CameraRunTest {
    @TempDir
    Path folder;

    private Path rom;
    private Path black;
    private Path white;

    @BeforeEach
    void prepare() throws IOException {
        rom = CameraRom.write(folder.resolve("camera.gb"));
        black = CameraRom.writePlain(folder.resolve("black.png"), 0);
        white = CameraRom.writePlain(folder.resolve("white.png"), 255);
    }

    @Test
    void theSensorSeesTheOptionsPictureElseTheScriptsElseTheTestCard() throws IOException, UserError {
        Files.writeString(
                folder.resolve("a.input"), "0 camera " + Scene.read(white).word() + "\n20 camera\n");
        Path suite = Files.writeString(folder.resolve("suite.toml"), """
                rom = "camera.gb"
                frames = 40
                [[case]]
                camera = "black.png"
                input = "a.input"
                expect-memory = ["01:A000=FF", "00:AEFE=FFFF"]
                [[case]]
                camera = "white.png"
                expect-memory = ["01:A000=00", "00:A100=0000"]
                [[case]]
                input = "a.input"
                expect-memory = ["01:A000=00", "00:A100=FFFF", "00:AEFE=0000"]
                """);

        assertThat(succeed("test", suite)).contains("3 passed");
    }

    @Test
    void aSecondConsoleSeesThePictureToo() {
        succeed(
                "test",
                Project.file("roms/probes/buttons.gb"),
                "--link=" + rom,
                "--camera=" + white,
                "--frames=12",
                "--link-expect-memory=00:A100=0000");
    }

    @Test
    void slipsAreNamed() throws IOException {
        Path other = Project.file("roms/probes/buttons.gb");
        Path script = Files.writeString(folder.resolve("a.input"), "1 camera black.png");
        Path out = folder.resolve("out.png");

        assertThat(refusal("dump", other, "--frames=2", "--camera", black, "-o", out))
                .contains("has no camera");
        assertThat(refusal("dump", rom, "--frames=2", "--camera=no.png", "-o", out))
                .contains("no such file");
        assertThat(refusal("dump", rom, "--frames=2", "--camera", black, "-o", black))
                .contains("this run reads it");
        assertThat(refusal("dump", rom, "--frames=2", "--input", script, "-o", out))
                .contains("line 1", "--camera");
    }

    @Test
    void photoSettlesOnARampAndPrintsWhatItShows() throws IOException {
        Path ramp = folder.resolve("ramp.png");
        new Screenshot(256, 224, (x, y) -> x * 0x010101).write(ramp);
        var presses = new StringBuilder();
        int frame = 300;
        // The viewfinder; then the menu, Action, Print; then the shutter.
        for (String button : "a - - - - select down down a down a - a".split(" ", -1)) {
            presses.append(button.equals("-") ? "" : "%1$d +%2$s\n%3$d -%2$s\n".formatted(frame, button, frame + 5));
            frame += 60;
        }
        Path input = Files.writeString(folder.resolve("print.input"), presses);
        Path screen = folder.resolve("screen.png");
        Path photo = Corpus.require("camera/photo.gb");
        succeed("dump", photo, "--camera", ramp, "--input", input, "--printer", folder, "--frames=1500", "-o", screen);

        Screenshot print = Screenshot.read(folder.resolve("photo-print-1.png")).crop(16, 0, 128, 112);
        assertThat(print).isEqualTo(Screenshot.read(screen).crop(16, 16, 128, 112));
        int[] strips = IntStream.range(0, 8)
                .map(strip -> IntStream.range(0, 16 * 112)
                                .map(at -> print.rgb(16 * strip + at % 16, at / 16) & 0xFF)
                                .sum()
                        / (16 * 112))
                .toArray();
        assertThat(strips).isSorted().startsWith(0);
        assertThat(strips[7]).isGreaterThan(200);
        assertThat(IntStream.of(strips).distinct().count()).isGreaterThan(4);
    }
}
