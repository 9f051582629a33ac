package sixelboy.codec;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sixelboy.codec.TestImages.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.testkit.Allocation;

class SixelEncoderTest {
    private static final int RED = 0xFF0000;
    private static final int BLUE = 0x0000FF;

    private final SixelEncoder encoder = new SixelEncoder();

    @ParameterizedTest(name = "{0} images up to {1}x{2} in up to {3} colours, at up to {4}x")
    @CsvSource({
        "3000, 20, 20, 5, 7",
        "500, 300, 24, 20, 6",
        "200, 200, 30, 700, 5",
        "40, 3000, 14, 12, 4",
        "100, 70, 4, 4, 64",
        "12, 400, 60, 65536, 4"
    })
    void decodingGivesBackWhatWasEncoded(int images, int width, int height, int colours, int largestScale) {
        for (int seed = 0; seed < images; seed++) {
            var random = new Random(seed * 7919L);
            IndexedImage image = TestImages.random(
                    random, 1 + random.nextInt(width), 1 + random.nextInt(height), 1 + random.nextInt(colours));
            if (random.nextInt(3) == 0) {
                image.setTransparentIndex(random.nextBoolean() ? image.index(0, 0) : random.nextInt(colours));
            }
            int scale = 1 + random.nextInt(largestScale);
            Region crop = random.nextBoolean()
                    ? TestImages.whole(image, scale)
                    : TestImages.region(random, image.width() * scale, image.height() * scale);

            ByteBuffer sixel = encoder.encode(image, scale, crop);

            assertThat(text(sixel)).doesNotEndWith("-\033\\");
            assertThat(TestImages.definitions(sixel)).isEqualTo(coloursIn(image, scale, crop));
            TestImages.assertShows(SixelDecoder.decode(sixel), image, scale, crop, 0);
        }
    }

    @Test
    void theFirstColourIsOneRunAndTheNextIsPaintedOverIt() {
        var image = IndexedImage.ofRgb(5, 1, RED, RED, BLUE, RED, RED);
        assertThat(text(encoder.encode(image, 4)))
                .isEqualTo("\033Pq\"1;1;20;4#0;2;100;0;0#1;2;0;0;100#0!20N$#1!8?!4N\033\\");
    }

    @Test
    void whereManyColoursAreMixedEachTakesOverFromTheLast() {
        var stripes =
                new IndexedImage(400, 1, IntStream.range(0, 8).map(n -> n * 30).toArray());
        for (int x = 0; x < stripes.width(); x++) {
            stripes.set(x, 0, x % 8);
        }
        assertThat(text(encoder.encode(stripes, 4)))
                .endsWith("#0!4N#1!4N#2!4N#3!4N#4!4N#5!4N#6!4N#7!4N".repeat(50) + "\033\\");
    }

    @Test
    void aVeryLongRunIsCut() {
        assertThat(text(encoder.encode(new IndexedImage(25_000, 1, RED), 1))).endsWith("#0!9999@!9999@!5002@\033\\");
    }

    @Test
    void theLastBandPaintsOnlyTheRowsThatThereAre() {
        assertThat(text(encoder.encode(new IndexedImage(3, 8, BLUE), 1))).endsWith("#0~~~-BBB\033\\");
    }

    @Test
    void transparentBandsAtTheEndAreLeftOut() {
        var image = new IndexedImage(1, 4, 0, RED);
        image.set(0, 1, 1);
        image.setTransparentIndex(0);
        assertThat(text(encoder.encode(image, 6))).isEqualTo("\033P0;1q\"1;1;6;24#0;2;100;0;0-#0!6~\033\\");
    }

    @Test
    void coloursThatAreEqualInPercentShareARegister() {
        var image = IndexedImage.ofRgb(3, 1, 0xFFFFFF, 0x000000, 0xFEFEFE);
        assertThat(TestImages.definitions(encoder.encode(image, 1))).isEqualTo(2);
    }

    @Test
    void everyLevelComesBackWithinOne() {
        var greys = IndexedImage.ofRgb(
                256, 1, IntStream.range(0, 256).map(level -> level * 0x010101).toArray());
        TestImages.assertShows(SixelDecoder.decode(encoder.encode(greys, 1)), greys, 1, TestImages.whole(greys, 1), 1);
    }

    @Test
    void aStreamGetsTheSameBytesAsTheBuffer() throws IOException {
        IndexedImage image = TestImages.random(new Random(1), 40, 30, 9);
        var crop = new Region(5, 7, 50, 31);
        var stream = new ByteArrayOutputStream();
        encoder.encode(image, 3, stream);
        encoder.encode(image, 3, crop, stream);
        assertThat(stream.toString(US_ASCII))
                .isEqualTo(text(encoder.encode(image, 3)) + text(encoder.encode(image, 3, crop)));
    }

    @Test
    void nothingIsAllocatedOnceTheBuffersHaveGrown() {
        IndexedImage frame = TestImages.random(new Random(1), 160, 144, 400);
        var image = new IndexedImage(160, 144);
        var crop = new Region(1, 1, 100, 100);
        assertThat(Allocation.leastOf(() -> {
                    image.clearPalette();
                    image.copyFrom(frame);
                    encoder.encode(image, 4);
                    encoder.encode(image, 1, crop);
                }))
                .isZero();
    }

    @Test
    void badArgumentsAreNamed() {
        var image = new IndexedImage(4, 3, RED);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> encoder.encode(image, 0))
                .withMessage("the scale must be from 1 to 64, not 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> encoder.encode(image, 2, new Region(1, 0, 8, 6)))
                .withMessage("the region 8x6 at 1,0 is outside the picture of 8x6");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> encoder.encode(new IndexedImage(20_000, 1, RED), 50))
                .withMessage("20000 pixels at scale 50 are more than 999999");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Region(0, 0, 0, 5))
                .withMessage("not a region: 0x5 at 0,0");
    }

    @Test
    void anIndexOutsideThePaletteWritesNothingAndLeavesTheEncoderUsable() {
        var image = new IndexedImage(4, 30, RED);
        String good = text(encoder.encode(image, 1));
        image.set(2, 20, 256);
        var stream = new ByteArrayOutputStream();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> encoder.encode(image, 1, stream))
                .withMessage("index 256 is not in the palette of 1 colours");
        assertThat(stream.size()).isZero();
        image.set(2, 20, 0);
        assertThat(text(encoder.encode(image, 1))).isEqualTo(good);
    }

    private static long coloursIn(IndexedImage image, int scale, Region crop) {
        return IntStream.rangeClosed(crop.y() / scale, (crop.y() + crop.height() - 1) / scale)
                .flatMap(y -> IntStream.rangeClosed(crop.x() / scale, (crop.x() + crop.width() - 1) / scale)
                        .map(x -> image.index(x, y)))
                .filter(index -> index != image.transparentIndex())
                .map(image::colour)
                .distinct()
                .count();
    }
}
