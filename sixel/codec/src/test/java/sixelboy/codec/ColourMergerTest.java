package sixelboy.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sixelboy.testkit.Allocation;

class ColourMergerTest {
    private static final int SIDE = 64;

    private final ColourMerger merger = new ColourMerger(16);

    @Test
    void aFrameWithFewEnoughColoursIsExactWhateverCameBefore() {
        merger.merge(gradient(0));
        IndexedImage frame = TestImages.random(new Random(2), SIDE, SIDE, 16);
        TestImages.assertShows(merger.merge(frame), frame, 1, TestImages.whole(frame, 1), 0);
    }

    @Test
    void theNearestColoursAreMergedIntoTheCommonerOne() {
        var frame = IndexedImage.ofRgb(6, 1, 0x080808, 0x000000, 0x000000, 0xFFFFFF, 0xFFFFFF, 0xFF0000);
        IndexedImage merged = new ColourMerger(3).merge(frame);
        assertThat(IntStream.range(0, 6).map(x -> merged.rgb(x, 0)))
                .containsExactly(0x000000, 0x000000, 0x000000, 0xFFFFFF, 0xFFFFFF, 0xFF0000);
    }

    @Test
    void aRampIsCoveredEvenly() {
        var ramp = IndexedImage.ofRgb(256, 1, IntStream.range(0, 256).toArray());
        IndexedImage merged = merger.merge(ramp);
        assertThat(TestImages.definitions(new SixelEncoder().encode(merged, 1))).isEqualTo(16);
        // Even steps would leave 8.
        TestImages.assertShows(merged, ramp, 1, TestImages.whole(ramp, 1), 12);
    }

    @Test
    void theBackgroundKeepsItsColoursWhileASpriteMovesAndBlinks() {
        var first = new IndexedImage(SIDE, SIDE);
        first.copyFrom(merger.merge(gradient(0)));
        for (int time = 0; time < 50; time++) {
            IndexedImage frame = gradient(0);
            for (int at = 0; at < 16; at++) {
                frame.set(time + at % 4, at / 4, frame.indexOf(time % 2 == 0 ? 0x808030 : 0x306040));
            }
            IndexedImage merged = merger.merge(frame);
            assertThat(IntStream.range(4, SIDE)).allMatch(y -> merged.firstDifference(first, y) == -1);
        }
    }

    @Test
    void aNewSceneGetsANewPalette() {
        merger.merge(gradient(0));
        IndexedImage blue = gradient(0xFF);
        TestImages.assertShows(merger.merge(blue), blue, 1, TestImages.whole(blue, 1), 56);
    }

    @Test
    void aNewObjectTakesOneEntryAndTheOthersStay() {
        Set<Integer> before = palette(merger.merge(gradient(0)));
        IndexedImage frame = gradient(0);
        for (int at = 0; at < 4 * SIDE; at++) {
            frame.set(at % SIDE, at / SIDE, frame.indexOf(0x0000FF));
        }
        assertThat(palette(merger.merge(frame)))
                .filteredOn(rgb -> !before.contains(rgb))
                .containsExactly(0x0000FF);
    }

    @Test
    void nothingIsAllocatedOnceTheBuffersHaveGrown() {
        IndexedImage red = gradient(0);
        IndexedImage blue = gradient(0xFF);
        assertThat(Allocation.leastOf(() -> {
                    merger.merge(red);
                    merger.merge(blue);
                }))
                .isZero();
    }

    @Test
    void transparentPixelsStayTransparentAndTakeNoRegister() {
        var frame = IndexedImage.ofRgb(3, 1, 0x111111, 0x888888, 0xFFFFFF);
        frame.setTransparentIndex(1);
        TestImages.assertShows(new ColourMerger(2).merge(frame), frame, 1, TestImages.whole(frame, 1), 0);
    }

    @Test
    void oneRegisterIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ColourMerger(1))
                .withMessageEndingWith("not 1");
    }

    private static Set<Integer> palette(IndexedImage image) {
        return IntStream.range(0, image.colourCount()).mapToObj(image::colour).collect(Collectors.toSet());
    }

    private static IndexedImage gradient(int blue) {
        int[] pixels = IntStream.range(0, SIDE * SIDE)
                .map(at -> (at % SIDE * 4) << 16 | (at / SIDE * 4) << 8 | blue)
                .toArray();
        return IndexedImage.ofRgb(SIDE, SIDE, pixels);
    }
}
