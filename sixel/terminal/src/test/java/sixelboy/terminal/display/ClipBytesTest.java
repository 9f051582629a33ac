package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.terminal.display.Simulation.HEIGHT;
import static sixelboy.terminal.display.Simulation.WIDTH;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelEncoder;
import sixelboy.testkit.Corpus;

class ClipBytesTest {
    private static final List<String> CLIPS =
            List.of("dmg-static", "dmg-sprites", "dmg-scroll", "cgb-static", "cgb-scroll", "cgb-colourful");

    /** Our whole frames are no larger than libsixel's, so this holds against those too. */
    @Test
    void xtermAt4xIsSentUnderAThirdOfTheBytesOfWholeFrames() throws IOException {
        double product = 1;
        for (String clip : CLIPS) {
            product *= shareOfWholeFrames(clip);
        }
        assertThat(Math.pow(product, 1.0 / CLIPS.size())).isBetween(0.01, 1.0 / 3);
    }

    private static double shareOfWholeFrames(String clip) throws IOException {
        var run = Simulation.xterm(107, 46);
        run.drawing = false;
        var encoder = new SixelEncoder();
        long whole = 0;
        int frames = 0;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Corpus.require("clips/" + clip + ".rgb.gz")))) {
            byte[] rgb = new byte[3 * WIDTH * HEIGHT];
            for (; in.readNBytes(rgb, 0, rgb.length) > 0; frames++) {
                IndexedImage frame = Frames.of((x, y) -> pixel(rgb, 3 * (y * WIDTH + x)));
                whole += encoder.encode(frame, 4).limit();
                run.show(frame);
            }
        }
        assertThat(run.meter.frames()).isEqualTo(frames);
        return (double) run.bytes / whole;
    }

    private static int pixel(byte[] rgb, int at) {
        return (rgb[at] & 0xFF) << 16 | (rgb[at + 1] & 0xFF) << 8 | (rgb[at + 2] & 0xFF);
    }
}
