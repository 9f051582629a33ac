package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.InProcess;
import sixelboy.testkit.Project;

/** No output replaces one of the run's inputs, or a file of another kind. */
class OutputsTest {
    private static final Path ROM = Project.file("roms/probes/blink.gb");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"png", "six", "gif", "wav", "state"})
    void dumpReplacesAnEmptyFileAndItsOwnKindButNothingElse(String ending) throws IOException {
        Path output = Files.createFile(folder.resolve("out." + ending));
        InProcess.succeed("dump", ROM, "--frames", 3, "-o", output);
        InProcess.succeed("dump", ROM, "--frames", 4, "-o", output);
        assertThat(output).isNotEmptyFile();

        Files.writeString(output, "My thesis");
        assertThat(InProcess.refusal("dump", ROM, "--frames", 3, "-o", output)).contains("would be written over");
        assertThat(output).hasContent("My thesis");
    }

    @Test
    void aStateGoesOnWhereItWasDumpedAndIsNotReplacedByItsOwnRun() {
        Path rom = Project.file("roms/afterglow.gb");
        Path half = folder.resolve("half.state");
        InProcess.succeed("dump", rom, "--frames", 50, "-o", half);
        InProcess.succeed("dump", rom, "--frames", 50, "--state", half, "-o", folder.resolve("twice.state"));
        InProcess.succeed("dump", rom, "--frames", 100, "-o", folder.resolve("whole.state"));

        assertThat(folder.resolve("twice.state")).hasSameBinaryContentAs(folder.resolve("whole.state"));
        assertThat(InProcess.refusal("dump", rom, "--frames", 1, "--state", half, "-o", folder.resolve("./half.state")))
                .contains("this run reads it");
    }

    @Test
    void aPngThatIsNoReferenceIsReplacedByNeitherDumpNorUpdate() throws IOException {
        Path photo = folder.resolve("photo.png");
        ImageIO.write(new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB), "png", photo.toFile());
        byte[] before = Files.readAllBytes(photo);

        assertThat(InProcess.refusal("dump", ROM, "--frames", 3, "-o", photo)).contains("not a PNG of the screen");
        assertThat(InProcess.refusal("test", ROM, "--frames", 3, "--expect", photo, "--update"))
                .contains("not a PNG of the screen");
        assertThat(photo).hasBinaryContent(before);
    }

    @Test
    void aForgottenNameOfTheReportDoesNotCostTheFirstSuite() throws IOException {
        String suite = "[[case]]\nrom = '" + ROM + "'\nframes = 3\nexpect-memory = '0100=00'\n";
        Path first = Files.writeString(folder.resolve("a.toml"), suite);
        Path second = Files.writeString(folder.resolve("b.toml"), suite);

        assertThat(InProcess.refusal("test", "--junit", first, second)).contains("not a JUnit report");
        assertThat(first).hasContent(suite);
        for (int run = 0; run < 2; run++) {
            InProcess.sixelboy("test", "--junit", folder.resolve("report.xml"), second);
        }
        assertThat(InProcess.sixelboy("test", "--junit", folder.resolve("report.xml"), second)
                        .err())
                .isEmpty();
    }

    @Test
    void thePictureOfAFailureDoesNotReplaceAReference() throws IOException {
        Path reference = folder.resolve("title.actual.png");
        InProcess.succeed("dump", Project.file("roms/afterglow.gb"), "--frames", 60, "-o", reference);
        byte[] before = Files.readAllBytes(reference);
        String cases = "[[case]]\nname = '%s'\nrom = '" + ROM + "'\nframes = 3\nexpect = '%s'\n";
        Path suite = Files.writeString(
                folder.resolve("a.toml"),
                cases.formatted("one", "title.png") + cases.formatted("two", reference.getFileName()));

        assertThat(InProcess.sixelboy("test", suite, "--output-dir", folder).status())
                .isEqualTo(1);
        assertThat(reference).hasBinaryContent(before);
    }
}
