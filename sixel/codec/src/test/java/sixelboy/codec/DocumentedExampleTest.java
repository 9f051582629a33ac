package sixelboy.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Screenshot;

class DocumentedExampleTest {
    @TempDir
    Path folder;

    @Test
    void thePhotoIsShrunkAndReduced() throws IOException, InterruptedException, URISyntaxException {
        new Screenshot(1000, 500, (x, y) -> x * y * 31).write(folder.resolve("photo.png"));

        IndexedImage shown = SixelDecoder.decode(outputOfExample(0));

        assertThat(TestImages.whole(shown, 1)).isEqualTo(new Region(0, 0, 800, 400));
        assertThat(shown.colourCount()).isBetween(200, 256);
    }

    @Test
    void theAnimationHasAllItsFrames() throws IOException, InterruptedException, URISyntaxException {
        ByteBuffer output = outputOfExample(1);

        for (int frame = 0; frame < 60; frame++) {
            IndexedImage shown = SixelDecoder.decode(output);
            assertThat(TestImages.whole(shown, 1)).isEqualTo(new Region(0, 0, 512, 256));
            assertThat(shown.colourCount()).isEqualTo(4);
        }
        assertThat(output.remaining()).isZero();
    }

    /** Runs it with this module alone. */
    private ByteBuffer outputOfExample(int number) throws IOException, InterruptedException, URISyntaxException {
        String example = Files.readString(Project.file("docs/sixel.md")).split("```(java)?", -1)[1 + 2 * number];
        Path program = Files.writeString(folder.resolve("Example.java"), """
                import sixelboy.codec.*;
                class Example { public static void main(String[] args) throws Exception { %s } }
                """.formatted(example));
        Path module = Path.of(SixelEncoder.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");

        Process process = new ProcessBuilder(java.toString(), "-cp", module.toString(), program.toString())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        var output = ByteBuffer.wrap(process.getInputStream().readAllBytes());

        assertThat(process.waitFor()).isZero();
        return output;
    }
}
