package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.sixelboy;
import static sixelboy.app.InProcess.succeed;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Screenshot;

/** {@code test} and {@code dump} with a printer. */
class PrintingTest {
    private static final Path PROBE = Project.file("roms/probes/printer.gb");

    @TempDir
    Path folder;

    private Path prints;
    private Path pressA;

    @BeforeEach
    void prepare() throws IOException {
        prints = folder.resolve("new/prints");
        pressA = Files.writeString(folder.resolve("a.input"), "20 +a\n24 -a\n");
    }

    private Object[] dump(Path rom, int frames, String option) {
        return new Object[] {"dump", rom, "--printer", prints, "--frames", frames, option, "-o", folder.resolve("a.png")
        };
    }

    /** A ROM that sends these bytes on the fast clock. */
    private Path sending(String hex) throws IOException {
        int count = hex.length() / 2;
        return TinyRom.write(
                folder.resolve("sender.gb"),
                "210010 01%02X%02X 2A E001 3E83 E002 F002 87 38FB 0B 78 B1 20EF @0143 80 @1000 %s"
                        .formatted(count & 0xFF, count >> 8, hex));
    }

    private static String capture(String name) throws IOException {
        String text = Files.readString(Corpus.require("printer/captures/" + name + ".txt"))
                .replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
        return Pattern.compile("0x(\\p{XDigit}{2})")
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.joining());
    }

    @Test
    void noFileIsReplaced() throws IOException {
        Files.createDirectories(prints);
        Path mine = Files.writeString(prints.resolve("printer-print-1.png"), "mine");
        succeed(dump(PROBE, 300, "--input=" + pressA));
        succeed(dump(PROBE, 300, "--input=" + pressA));

        assertThat(mine).hasContent("mine");
        assertThat(prints.toFile().list()).hasSize(3);
        assertThat(Screenshot.read(prints.resolve("printer-print-3.png")))
                .isEqualTo(new Screenshot(160, 32, (x, y) -> y < 16 ? 0xAAAAAA : 0));
    }

    @Test
    void explainingAFailurePrintsNothingAgain() {
        Finished run = sixelboy(
                "test", PROBE, "--printer", prints, "--input", pressA, "--frames=300", "--expect-memory=C000=07");

        assertThat(run.out()).contains("but found 01", "was last written in frame");
        assertThat(prints.toFile().list()).containsExactly("printer-print-1.png");
    }

    @Test
    void eachRunOfASuitePrintsAllOfItsOwn() throws IOException {
        Files.copy(PROBE, folder.resolve("printer.gb"));
        Files.writeString(folder.resolve("b.input"), "20 +a\n24 -a\n290 +up");
        Files.writeString(folder.resolve("c.input"), "20 +a\n24 -a\n290 +down");
        Path suite = Files.writeString(folder.resolve("suite.toml"), """
                rom = "printer.gb"
                printer = "new/prints"
                frames = 300
                expect-memory = "C000=01"
                jobs = 1
                case = [{input = "a.input"}, {input = "b.input"}, {input = "c.input"}]
                """);

        succeed("test", suite);
        assertThat(prints.toFile().list()).hasSize(3);
    }

    @Test
    void mistakesAreRefused() throws IOException {
        assertThat(refusal(dump(PROBE, 1, "--link=" + PROBE))).contains("one link port");
        assertThat(refusal("play", "--guest=ann", "--printer", prints)).contains("cannot be used with --guest");
        prints = pressA;
        assertThat(refusal(dump(PROBE, 1, "--model=dmg"))).contains("is a file");
        prints = pressA.resolve("below");
        assertThat(refusal(dump(PROBE, 1, "--model=dmg"))).contains("Cannot create");
    }

    /** Four runs of 80 bytes make a row of tiles, which is printed 255 times with these margins. */
    private Path flooding(String margins, String checksum, int times) throws IOException {
        return sending(("8833 0401 0800 CEFFCEFFCEFFCEFF 4107 0000 8833 0400 0000 0400 0000"
                        + " 8833 0200 0400 FF%sE440 %s 0000".formatted(margins, checksum))
                .replace(" ", "")
                .repeat(times));
    }

    @Test
    void aStripWithoutEndIsCut() throws IOException {
        succeed(dump(flooding("00", "2902", 5), 10, "--model=cgb"));

        assertThat(Screenshot.read(prints.resolve("sender-print-1.png")).height())
                .isEqualTo(8192);
        assertThat(Screenshot.read(prints.resolve("sender-print-2.png")).height())
                .isEqualTo(5 * 255 * 8 - 8192);
    }

    @Test
    void thePaperRunsOut() throws IOException {
        assertThat(refusal(dump(flooding("01", "2A02", 5), 10, "--model=cgb"))).contains("out of paper");
        assertThat(prints.toFile().list()).hasSize(1000);
    }

    @ParameterizedTest
    @CsvSource({"super-connard, 200, false", "banner-print, 800, true"})
    void realProgramsPrintWhatSameBoyDoes(String name, int frames, boolean scripted) throws IOException {
        String option = scripted ? "--input=" + Corpus.require("printer-runs/" + name + ".input") : "--model=dmg";
        succeed(dump(Corpus.require("printer/" + name + ".gb"), frames, option));

        assertThat(prints.toFile().list()).hasSize(1);
        assertThat(Screenshot.read(prints.resolve(name + "-print-1.png")))
                .isEqualTo(Screenshot.read(Corpus.require("printer-runs/" + name + ".png")));
    }

    @Test
    void aRealCaptureInThreeCompressedPartsIsItsPicture() throws IOException {
        succeed(dump(sending(capture("tcg")), 60, "--model=cgb"));

        // Read as colours, a grey PNG's values would be changed for gamma.
        BufferedImage greys =
                ImageIO.read(Corpus.require("printer/captures/tcg.png").toFile());
        assertThat(prints.toFile().list()).hasSize(1);
        assertThat(Screenshot.read(prints.resolve("sender-print-1.png")))
                .isEqualTo(new Screenshot(
                        160, 208, (x, y) -> 0x010101 * greys.getRaster().getSample(x, y, 0)));
    }

    @ParameterizedTest
    @CsvSource({"camera-jp, 144", "yellow, 192"})
    void otherRealCapturesAreOneSheetOfAllTheirBands(String name, int height) throws IOException {
        succeed(dump(sending(capture(name)), 90, "--model=cgb"));

        assertThat(prints.toFile().list()).hasSize(1);
        assertThat(Screenshot.read(prints.resolve("sender-print-1.png")).height())
                .isEqualTo(height);
    }
}
