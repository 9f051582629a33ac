package sixelboy.app.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sixelboy.app.InProcess.refusal;
import static sixelboy.app.InProcess.sixelboy;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.testing.check.Comparison;
import sixelboy.app.testing.check.Reference;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelDecoder;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Screenshot;

class DumpCommandTest {
    private static final Path GAME = Project.file("roms/afterglow.gb");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"dmg-acid2.gb, dmg, dmg-acid2.png", "cgb-acid2.gbc, cgb, cgb-acid2.png"})
    void theAcidTestsEqualTheirReferences(String rom, String model, String reference) throws UserError, IOException {
        Path dumped = folder.resolve("acid.png");

        succeed("dump", Corpus.require("conformance/acid/" + rom), "--model", model, "--frames=60", "-o", dumped);

        var actual = new IndexedImage(160, 144);
        Reference expected = Reference.read(Corpus.require("conformance/acid/" + reference), actual);
        Screenshot pixels = Screenshot.read(dumped);
        for (int i = 0; i < 160 * 144; i++) {
            actual.set(i % 160, i / 160, actual.indexOf(pixels.rgb(i % 160, i / 160)));
        }
        assertThat(new Comparison(expected, actual).differingPixels()).isZero();
    }

    @Test
    void everyNumberedFileIsTheFrameThatAConsoleDrawingAllAlongShows() throws UserError, IOException {
        succeed("dump", GAME, "--frames=100", "--every=7", "--scale=2", "-o", folder.resolve("new/shot.PNG"));

        GameBoy gameBoy = Rom.read(GAME).start(Model.CGB, null);
        for (int frame = 7; frame <= 100; frame += 7) {
            gameBoy.runFrames(7);
            assertThat(Screenshot.read(folder.resolve("new/shot-%06d.PNG".formatted(frame))))
                    .isEqualTo(new Screenshot(160, 144, gameBoy.frame()::rgb).scaled(2));
        }
        assertThat(folder.resolve("new").toFile().list()).hasSize(14);
    }

    @Test
    void theNumberMayHaveItsOwnPlace() {
        succeed("dump", GAME, "--frames=2", "--every=1", "-o", folder.resolve("a%03db.six"));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a001b.six", "a002b.six");
    }

    @Test
    void sixelShowsWhatThePngShows() throws IOException {
        Path png = folder.resolve("a.png");
        Path six = folder.resolve("a.six");
        succeed("dump", GAME, "--frames=60", "--scale=3", "-o", png);
        succeed("dump", GAME, "--frames=60", "--scale=3", "-o", six);

        IndexedImage decoded = SixelDecoder.decode(Files.readAllBytes(six));

        assertThat(new Screenshot(480, 432, decoded::rgb).find(Screenshot.read(png)))
                .isPresent();
        assertThat(succeed("dump", GAME, "--frames=60", "--scale=3", "-o", "-"))
                .isEqualTo(Files.readString(six, US_ASCII));
    }

    @Test
    void aGifBeginsWithTheFirstFrame() throws IOException {
        Path gif = folder.resolve("a.gif");
        succeed("dump", Project.file("roms/probes/blink.gb"), "--frames=20", "--palette=meadow", "-o", gif);

        assertThat(ImageIO.read(gif.toFile()).getRGB(0, 0)).isEqualTo(0xFFE6F2CC);
    }

    @Test
    void blendingUsesTheFrameBefore() throws IOException {
        Path png = folder.resolve("a.png");
        for (int frames = 20; frames < 22; frames++) {
            succeed("dump", Project.file("roms/probes/blink.gb"), "--frames", frames, "--frame-blending", "-o", png);

            assertThat(Screenshot.read(png).rgb(80, 72)).isEqualTo(0x7F7F7F);
        }
    }

    @Test
    void aWavHasTheRunsLengthAndPitch() throws IOException, UnsupportedAudioFileException {
        Path wav = folder.resolve("tone.wav");
        succeed("dump", Project.file("roms/probes/tone.gb"), "--frames=240", "-o", wav);

        try (AudioInputStream in = AudioSystem.getAudioInputStream(wav.toFile())) {
            assertThat(in.getFormat().matches(new AudioFormat(48_000, 16, 2, true, false)))
                    .isTrue();
            assertThat(in.getFrameLength())
                    .isEqualTo((Files.size(wav) - 44) / 4)
                    .isCloseTo(192_876, within(1600L));
            ByteBuffer samples = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
            int rises = 0;
            for (int i = 96_000; i < 144_000; i++) {
                rises += samples.getShort(4 * i) < 0 && samples.getShort(4 * i + 4) >= 0 ? 1 : 0;
            }
            assertThat(rises).isCloseTo(512, within(1));
        }
    }

    @Test
    void aLockedCpuIsReportedWithItsAddress() throws IOException {
        Path select = Files.writeString(folder.resolve("select.input"), "0 +select");
        Path rom = Project.file("roms/probes/judges.gb");
        String address = Files.readString(rom.resolveSibling("judges.sym")).replaceAll("(?s).*:(....) Illegal.*", "$1");

        Finished dump = sixelboy("dump", rom, "--frames=20", "--input", select, "-o", folder.resolve("a.png"));

        assertThat(dump.err()).contains("locked up on the illegal opcode $D3 at $" + address);
        assertThat(dump.status()).isZero();
        assertThat(folder.resolve("a.png")).isNotEmptyFile();
    }

    @Test
    void aRequestThatCannotBeMetWritesNothing() {
        assertThat(refusal("dump", GAME, "-o", folder.resolve("a.png"))).contains("--frames N");
        assertThat(refusal("dump", GAME, "--frames=1", "-o", folder.resolve("a.jpg")))
                .contains(".png, .six");
        assertThat(refusal("dump", GAME, "--frames=9", "--every=3", "-o", folder.resolve("a.gif")))
                .contains("whole run");
        assertThat(refusal("dump", GAME, "--frames=1", "--every=3", "-o", folder.resolve("a.png")))
                .contains("nothing");
        assertThat(refusal("dump", GAME, "--frames=9999999", "-o", folder.resolve("a.wav")))
                .contains("six hours");
        assertThat(refusal("dump", GAME, "--frames=1", "-o", GAME.resolve("a.png")))
                .contains("is in the way");
        assertThat(folder).isEmptyDirectory();
    }
}
