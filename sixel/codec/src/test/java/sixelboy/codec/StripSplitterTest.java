package sixelboy.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StripSplitterTest {
    private final List<Region> parts = new ArrayList<>();

    /** Each of the 8x8 pixels has its own colour. */
    private final IndexedImage colourful = IndexedImage.ofRgb(
            8, 8, IntStream.range(0, 64).map(pixel -> pixel * 4).toArray());

    @Test
    void whatFitsStaysWhole() {
        var crop = new Region(0, 0, 8, 4);
        assertThat(new StripSplitter(32, 2, 2).split(colourful, 1, crop, parts)).isTrue();
        assertThat(parts).containsExactly(crop);
    }

    @Test
    void stripsAreAsTallAsTheRegistersAllow() {
        assertThat(new StripSplitter(48, 4, 6).split(colourful, 2, new Region(0, 0, 16, 16), parts))
                .isTrue();
        assertThat(parts).containsExactly(new Region(0, 0, 16, 12), new Region(0, 12, 16, 4));
    }

    @Test
    void aRowOfCellsWithTooManyColoursIsCutAcross() {
        assertThat(new StripSplitter(24, 3, 4).split(colourful, 1, new Region(0, 0, 8, 5), parts))
                .isTrue();
        assertThat(parts).containsExactly(new Region(0, 0, 6, 4), new Region(6, 0, 2, 4), new Region(0, 4, 8, 1));
    }

    @Test
    void aCellWithTooManyColoursCannotBeShownExactly() {
        IntStream.range(0, 32).forEach(pixel -> colourful.set(pixel % 8, pixel / 8, 0));
        assertThat(new StripSplitter(15, 4, 4).split(colourful, 1, new Region(0, 0, 8, 8), parts))
                .isFalse();
        assertThat(parts).isEmpty();
    }

    @Test
    void thePartsCoverTheCropOnceOnCellEdgesAndEachFitsTheRegisters() {
        var encoder = new SixelEncoder();
        var splitter = new StripSplitter(256, 10, 20);
        for (int seed = 0; seed < 30; seed++) {
            var random = new Random(seed * 7919L);
            IndexedImage image = TestImages.random(random, 160, 144, 2000);
            int scale = 1 + random.nextInt(3);
            Region crop = TestImages.region(random, 160 * scale, 144 * scale);
            parts.clear();

            assertThat(splitter.split(image, scale, crop, parts)).isTrue();

            int[] cover = new int[crop.width() * crop.height()];
            for (Region part : parts) {
                int left = part.x() - crop.x();
                int top = part.y() - crop.y();
                assertThat(List.of(left % 10, top % 20)).containsOnly(0);
                assertThat(TestImages.definitions(encoder.encode(image, scale, part)))
                        .isLessThanOrEqualTo(256);
                for (int at = 0; at < part.width() * part.height(); at++) {
                    cover[(top + at / part.width()) * crop.width() + left + at % part.width()]++;
                }
            }
            assertThat(IntStream.of(cover).distinct()).containsExactly(1);
        }
    }
}
