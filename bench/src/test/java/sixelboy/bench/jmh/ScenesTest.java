package sixelboy.bench.jmh;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sixelboy.app.shared.UserError;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelDecoder;
import sixelboy.codec.SixelEncoder;
import sixelboy.core.Frame;

class ScenesTest {
    @Test
    void theScenesAreWhatTheirNamesSay() throws IOException, UserError {
        List<IndexedImage> scrolling = Scenes.frames("scrolling");
        assertThat(changedRows(scrolling.get(0), scrolling.get(30))).isGreaterThan(Frame.HEIGHT / 3);
        assertThat(Scenes.frames("still").get(0).colourCount()).isEqualTo(4);
        assertThat(Scenes.frames("many-coloured").get(0).colourCount()).isGreaterThan(256);
    }

    @Test
    void theBaselineDrawsTheSamePicture() throws IOException, UserError {
        IndexedImage frame = Scenes.frames("scrolling").get(0);
        IndexedImage textbook =
                SixelDecoder.decode(TextbookBenchmark.sixel(frame, 1).getBytes(US_ASCII));
        assertThat(changedRows(textbook, SixelDecoder.decode(new SixelEncoder().encode(frame, 1))))
                .isZero();
    }

    private static long changedRows(IndexedImage image, IndexedImage other) {
        return IntStream.range(0, image.height())
                .filter(y -> image.firstDifference(other, y) >= 0)
                .count();
    }
}
