package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.terminal.display.Simulation.FRAME;
import static sixelboy.terminal.display.Simulation.MILLISECOND;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.codec.IndexedImage;
import sixelboy.testkit.terminal.Screenshot;

class SlowLinkTest {
    private final Simulation run = Simulation.xterm(107, 46);

    /** Scrolling scenery, with the frame's number in binary at the left of every line. */
    private static IndexedImage numbered(int frame, int square) {
        return Frames.of((x, y) -> x < 9 ? (frame >> x & 1) * 0xFFFFFF : Frames.scenery(x, y, square, frame));
    }

    private static int numberOn(Screenshot picture, int line) {
        int number = 0;
        for (int bit = 0; bit < 9; bit++) {
            number |= (picture.rgb(4 * bit, 4 * line) & 1) << bit;
        }
        return number;
    }

    private void useLink(double bytesPerSecond, int roundTripMillis) {
        run.bytesPerSecond = bytesPerSecond;
        run.roundTrip = roundTripMillis * MILLISECOND;
    }

    /** The squares make frames of about 10, 18 and 34 KB. The last is as dense as games get. */
    @ParameterizedTest
    @ValueSource(ints = {7, 4, 2})
    void at100KilobytesASecondNoLineIsEverMuchOverHalfASecondOld(int square) {
        useLink(100_000, 100);
        int[] shown = new int[3];
        long[] oldest = {0};
        run.onArrival = link -> {
            Screenshot picture = link.picture();
            for (int i = 0; i < shown.length; i++) {
                boolean warmedUp = link.now > 1_500 * MILLISECOND;
                oldest[0] = Math.max(oldest[0], warmedUp ? link.now - shown[i] * FRAME : 0);
                shown[i] = numberOn(picture, i * 71);
            }
        };
        for (int frame = 0; frame < 200; frame++) {
            run.show(numbered(frame, square));
        }
        assertThat(oldest[0] / MILLISECOND).isBetween(100L, 550L);
        assertThat(run.longestWait / MILLISECOND).isLessThan(20);
        assertThat(run.meter.isLinkSlow()).isTrue();
        run.onArrival = link -> {};
        run.pass(2_000 * MILLISECOND);
        assertThat(run.shows(numbered(199, square))).isTrue();
    }

    @Test
    void aFastLinkWithALongRoundTripShowsNearlyEveryFrame() {
        useLink(10_000_000, 100);
        run.drawing = false;
        for (int frame = 0; frame < 180; frame++) {
            run.show(numbered(frame, 4));
        }
        assertThat(run.meter.framesPerSecond(run.now)).isGreaterThan(59);
        assertThat(run.meter.isLinkSlow()).isFalse();
    }

    @Test
    void aLinkThatSlowsDownIsSoonFollowedAndSoIsOneThatRecovers() {
        useLink(10_000_000, 100);
        run.drawing = false;
        for (int frame = 0; frame < 600; frame++) {
            run.bytesPerSecond = frame >= 60 && frame < 360 ? 100_000 : 10_000_000;
            run.longestWait = frame == 240 ? 0 : run.longestWait;
            run.show(numbered(frame, 4));
        }
        assertThat(run.longestWait / MILLISECOND).isLessThan(50);
        assertThat(run.meter.framesPerSecond(run.now)).isGreaterThan(55);
    }

    /** Some of these rates drop exactly every other frame, or three in four. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 6, 14})
    void aSpriteThatBlinksIsSeenBothOnAndOff(int framesPerPicture) {
        run.show(numbered(0, 7));
        useLink(run.writes.get(0).length() * 1e9 / (framesPerPicture * FRAME), 20);
        List<Integer> seen = new ArrayList<>();
        run.onArrival = link -> seen.add(numberOn(link.picture(), 70) % 2);
        for (int frame = 1; frame < 14 * framesPerPicture; frame++) {
            run.show(numbered(frame, 7));
        }
        assertThat(seen.stream().mapToInt(on -> on).average().orElseThrow()).isBetween(0.3, 0.7);
    }
}
