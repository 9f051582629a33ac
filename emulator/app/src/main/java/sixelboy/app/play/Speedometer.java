package sixelboy.app.play;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.FrameClock;
import sixelboy.app.play.screen.Status.Rates;
import sixelboy.terminal.display.Display;

/** Measures the game's speed over about a second, and keeps the last reading until there is a new one. */
final class Speedometer {
    private static final long SHORTEST_NANOS = TimeUnit.MILLISECONDS.toNanos(900);

    private final Display display;
    private long startTime;
    private long startFrames;
    private @Nullable Rates rates;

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

    @Nullable
    Rates read(long now, long frames) {
        // The display tells its first rate only after a second of its own.
        if (now - startTime >= SHORTEST_NANOS && (hasReading() || display.framesPerSecond() > 0)) {
            // Counting from a moment between two frames may catch one frame more or less than the time stands for.
            double expected = (double) (now - startTime) / FrameClock.FRAME_NANOS;
            long run = frames - startFrames;
            int speed = Math.abs(run - expected) < 1 ? 100 : (int) Math.round(100 * run / expected);
            rates = new Rates(speed, (int) Math.round(display.framesPerSecond()), Math.round(display.bytesPerSecond()));
            restart(now, frames);
        }
        return rates;
    }
}
