package sixelboy.bench.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.shared.UserError;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelEncoder;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Tools;

/** Judges the encoder by libsixel, on frames of real games and on pictures that suit it badly. */
class EncoderOnClipsTest {
    private final SixelEncoder encoder = new SixelEncoder();

    @ParameterizedTest
    @ValueSource(strings = {"dmg-static", "dmg-sprites", "dmg-scroll", "cgb-static", "cgb-scroll", "cgb-colourful"})
    void libsixelReadsTheSamePictureAndWritesMoreBytes(String clip, @TempDir Path folder)
            throws IOException, InterruptedException, UserError {
        Tools.require("sixel2png", "cc");
        List<IndexedImage> all = Clip.read(Corpus.require("clips/" + clip + ".rgb.gz"));
        assertExactAndNoLarger(List.of(all.get(0), all.get(all.size() / 2), all.get(all.size() - 1)), folder);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 8, 16, 64})
    void theSameHoldsForNoiseAndDiagonalStripes(int colours, @TempDir Path folder)
            throws IOException, InterruptedException, UserError {
        Tools.require("sixel2png", "cc");
        var random = new Random(colours);
        var noise = new IndexedImage(160, 144, random.ints(colours).toArray());
        var stripes = new IndexedImage(160, 144, random.ints(colours).toArray());
        for (int y = 0; y < noise.height(); y++) {
            for (int x = 0; x < noise.width(); x++) {
                noise.set(x, y, random.nextInt(colours));
                stripes.set(x, y, (x + y) % colours);
            }
        }
        assertExactAndNoLarger(List.of(noise), folder);
        assertExactAndNoLarger(List.of(stripes), folder);
    }

    private void assertExactAndNoLarger(List<IndexedImage> frames, Path folder)
            throws IOException, InterruptedException, UserError {
        var comparison = new EncoderComparison();
        for (int scale : List.of(1, 4)) {
            double bytes = 0;
            for (IndexedImage frame : frames) {
                BufferedImage shown = throughSixel2png(frame, scale, folder);
                assertThat(List.of(shown.getWidth(), shown.getHeight()))
                        .containsExactly(frame.width() * scale, frame.height() * scale);
                assertThat(largestDifference(shown, frame, scale)).isLessThanOrEqualTo(1);
                bytes += encoder.encode(frame, scale).remaining();
            }
            assertThat(bytes / frames.size()).isLessThanOrEqualTo(comparison.libsixel(frames, scale)[1]);
        }
    }

    private BufferedImage throughSixel2png(IndexedImage frame, int scale, Path folder)
            throws IOException, InterruptedException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("frame.six"))) {
            encoder.encode(frame, scale, out);
        }
        var sixel2png = new ProcessBuilder("sixel2png", "-i", "frame.six", "-o", "frame.png");
        assertThat(Finished.run(sixel2png.directory(folder.toFile())).status()).isZero();
        return ImageIO.read(folder.resolve("frame.png").toFile());
    }

    private static int largestDifference(BufferedImage shown, IndexedImage frame, int scale) {
        int largest = 0;
        for (int y = 0; y < shown.getHeight(); y++) {
            for (int x = 0; x < shown.getWidth(); x++) {
                int actual = shown.getRGB(x, y);
                int expected = frame.rgb(x / scale, y / scale);
                for (int shift = 0; shift <= 16; shift += 8) {
                    largest = Math.max(largest, Math.abs((actual >> shift & 0xFF) - (expected >> shift & 0xFF)));
                }
            }
        }
        return largest;
    }
}
