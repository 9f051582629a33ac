package sixelboy.app.play;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.FrameClock;
import sixelboy.app.play.screen.Status.Rates;
import sixelboy.terminal.display.Display;

/**
 * Measures the game's speed over about a second, and keeps the last reading until there is a new one. The player sees it
 * on asking, and unasked on a slow link.
 */
final class Speedometer {
    private static final long SHORTEST_NANOS = TimeUnit.MILLISECONDS.toNanos(900);

    /** A link that is slow only now and then must not make the rates blink. */
    private static final long LINGER_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Display display;
    private long startTime;
    private long startFrames;
    private @Nullable Rates rates;
    private @Nullable Boolean chosen;
    private boolean slowLately;
    private long slowAt;

    Speedometer(Display display) {
        this.display = display;
    }

    /** Call when the speed is meant to change, so that no reading mixes two speeds. */
    void restart(long now, long frames) {
        startTime = now;
        startFrames = frames;
    }

    boolean hasReading() {
        return rates != null;
    }

    /** Shows the rates if they are hidden, and hides them if they are shown. That holds from then on. */
    void toggle() {
        chosen = !isShown();
    }

    private boolean isShown() {
        return chosen == null ? slowLately : chosen;
    }

    /** The rates to show, if any, of a game that stands still. */
    @Nullable
    Rates standing() {
        return isShown() ? new Rates(0, 0, 0) : null;
    }

    /** The rates to show, if any, of a game that runs. */
    @Nullable
    Rates read(long now, long frames) {
        boolean slow = display.isLinkSlow();
        slowAt = slow ? now : slowAt;
        slowLately = slow || (slowLately && now - slowAt < LINGER_NANOS);
        // The display tells its first rate only after a second of its own.
        if (now - startTime >= SHORTEST_NANOS && (hasReading() || display.framesPerSecond() > 0)) {
            // Counting from a moment between two frames may catch one frame more or less than the time stands for.
            double expected = (double) (now - startTime) / FrameClock.FRAME_NANOS;
            long run = frames - startFrames;
            int speed = Math.abs(run - expected) < 1 ? 100 : (int) Math.round(100 * run / expected);
            rates = new Rates(speed, (int) Math.round(display.framesPerSecond()), Math.round(display.bytesPerSecond()));
            restart(now, frames);
        }
        return isShown() ? rates : null;
    }
}
