package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sixelboy.core.GameBoy.CLOCKS_PER_FRAME;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class FrameClockTest {
    private final FrameClock clock = new FrameClock();

    @Test
    void lateWakeUpsDoNotSlowTheGame() {
        clock.restart(0);
        long due = 0;
        for (int frame = 0; frame < 6000; frame++) {
            due = clock.advance(due + TimeUnit.MILLISECONDS.toNanos(frame % 30), CLOCKS_PER_FRAME);
        }
        assertThat(6000 / (due / 1e9)).isCloseTo(59.7275, within(0.0001));
    }

    @Test
    void longStallIsNotCaughtUp() {
        clock.restart(0);
        long later = TimeUnit.SECONDS.toNanos(10);
        assertThat(clock.advance(later, CLOCKS_PER_FRAME)).isEqualTo(later);
        assertThat(clock.advance(later, CLOCKS_PER_FRAME)).isEqualTo(later + FrameClock.FRAME_NANOS);
    }
}
