package sixelboy.examples;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.codec.SixelDecoder;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.Tools;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.Screenshot;

class PhotoViewerIT {
    private static final Screenshot PICTURE = new Screenshot(30, 20, (x, y) -> x < y ? 0xFF0000 : 0x3366CC);

    @TempDir
    Path folder;

    @BeforeEach
    void writePicture() throws IOException {
        PICTURE.write(folder.resolve("a.png"));
    }

    @Test
    void aTerminalShowsEachPictureAndTheShellStillHasItsInput() throws IOException {
        try (var pty =
                new Pty(Profile.FOOT, 80, 24, viewer("\"$@\" a.png a.png; echo ready; read a; echo \"got $a\""))) {
            Await.until("the shell", () -> pty.terminal().shows("ready"));
            pty.type("hello\r");

            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.terminal().images()).isEqualTo(2);
            assertThat(pty.terminal().screenshot().find(PICTURE)).hasValue(new Screenshot.Point(0, 0));
            assertThat(pty.terminal().lines().subList(4, 7)).containsExactly("ready", "hello", "got hello");
            assertThat(pty.terminal().changedModes()).isEmpty();
        }
    }

    @Test
    void aTerminalThatCannotBeAskedGetsBlocks() throws IOException {
        try (var pty = new Pty(Profile.FOOT, 80, 24, viewer("COLORTERM=truecolor \"$@\" a.png </dev/null"))) {
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.terminal().images()).isZero();
            assertThat(pty.terminal().screenshot().find(new Screenshot(7, 80, (x, y) -> 0xFF0000)))
                    .isPresent();
        }
    }

    @Test
    void aPipeGetsPlainSixelInWhichGreyKeepsItsLevel() throws IOException, InterruptedException {
        var grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x33);
        ImageIO.write(grey, "png", folder.resolve("grey.png").toFile());

        Finished run = Finished.run(viewer("\"$@\" grey.png"));

        assertThat(run.out()).startsWith("\033P").endsWith("\033\\");
        assertThat(SixelDecoder.decode(run.out().getBytes(US_ASCII)).rgb(0, 0)).isEqualTo(0x333333);
    }

    @Test
    void aMissingFileGetsOneLine() throws IOException, InterruptedException {
        Finished run = Finished.run(viewer("\"$@\" b.png"));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).startsWith("Cannot show b.png");
    }

    /** A shell script whose arguments are the viewer's command. */
    private ProcessBuilder viewer(String script) {
        Tools.require("sh");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Project.file("examples/target/examples.jar").toString();
        return new ProcessBuilder(List.of("sh", "-c", script, "sh", java, "-cp", jar, PhotoViewer.class.getName()))
                .directory(folder.toFile());
    }
}
