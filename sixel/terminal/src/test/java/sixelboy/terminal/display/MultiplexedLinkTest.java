package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.terminal.display.Simulation.MILLISECOND;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.session.Family;
import sixelboy.testkit.terminal.Profile;

/** tmux on the far side of a link: it acknowledges each frame at once. */
class MultiplexedLinkTest {
    private static final List<IndexedImage> SCROLLING = IntStream.range(0, 7)
            .mapToObj(frame -> Frames.of((x, y) -> Frames.scenery(x, y, 7, frame)))
            .toList();

    private final Simulation run =
            new Simulation(Profile.XTERM, Simulation.fitting(Graphics.SIXEL, Family.TMUX, 1024, Profile.XTERM, 80, 40));

    private void useLink(int bytesPerSecond, int roundTripMillis) {
        run.multiplexed = true;
        run.drawing = false;
        run.bytesPerSecond = bytesPerSecond;
        run.roundTrip = roundTripMillis * MILLISECOND;
    }

    private void play(int seconds, boolean pressingKeys) {
        for (int frame = 0; frame < 60 * seconds; frame++) {
            run.lastKeyAt = pressingKeys && frame % 20 == 0 ? run.now : run.lastKeyAt;
            run.show(SCROLLING.get(frame % SCROLLING.size()));
        }
    }

    @ParameterizedTest
    @CsvSource({"15000, 100", "100000, 100", "300000, 20", "100000, 400"})
    void aSlowLinkIsWellUsedAndNothingPilesUpThoughNoKeyIsPressed(int bytesPerSecond, int roundTripMillis) {
        useLink(bytesPerSecond, roundTripMillis);
        play(10, false);
        assertThat(run.longestWait / MILLISECOND).isLessThan(700);
        assertThat(run.outerQueries).isLessThan(8);

        run.longestWait = 0;
        run.bytes = 0;
        run.outerQueries = 0;
        play(10, false);
        assertThat(run.longestWait).isZero();
        assertThat(run.bytes).isGreaterThan(7L * bytesPerSecond);
        assertThat(run.outerQueries).isZero();
        assertThat(run.meter.isLinkSlow()).isTrue();
    }

    @Test
    void aFastLinkSoonShowsEveryFrame() {
        useLink(10_000_000, 100);
        play(3, false);
        assertThat(run.meter.framesPerSecond(run.now)).isGreaterThan(59);
        assertThat(run.meter.isLinkSlow()).isFalse();
    }

    @Test
    void whileKeysArePressedALinkThatSlowsDownIsFollowedAndSoIsOneThatRecovers() {
        useLink(10_000_000, 100);
        play(3, true);
        run.bytesPerSecond = 100_000;
        play(25, true);
        run.longestWait = 0;
        play(5, true);
        assertThat(run.longestWait / MILLISECOND).isLessThan(100);
        run.bytesPerSecond = 10_000_000;
        play(5, true);
        assertThat(run.meter.framesPerSecond(run.now)).isGreaterThan(59);
    }

    @Test
    void afterAnAnswerGoesAstrayThePictureMovesOnAndOnlyAKeyAllowsAnotherQuery() {
        useLink(100_000, 100);
        run.losingOuterAnswers = true;
        play(8, false);
        assertThat(run.outerQueries).isOne();
        assertThat(run.meter.framesPerSecond(run.now)).isPositive();
        run.losingOuterAnswers = false;
        play(5, true);
        assertThat(run.meter.bytesPerSecond(run.now)).isGreaterThan(60_000);
    }
}
