package sixelboy.terminal.display;

import java.util.concurrent.TimeUnit;

/** Counts frames and bytes, and gives their rates over the last second or so. Thread-safe. */
final class Meter {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private long frames;
    private long periodStart;
    private long periodFrames;
    private long periodBytes;
    private boolean started;
    private double framesPerSecond;
    private double bytesPerSecond;

    /** A period runs from one count to another, so that a steady stream gives a steady rate. */
    synchronized void count(int newFrames, int bytes, long now) {
        frames += newFrames;
        periodFrames += newFrames;
        periodBytes += bytes;
        if (!started || now - periodStart >= SECOND) {
            double seconds = started ? (double) (now - periodStart) / SECOND : Double.POSITIVE_INFINITY;
            framesPerSecond = periodFrames / seconds;
            bytesPerSecond = periodBytes / seconds;
            periodStart = now;
            periodFrames = 0;
            periodBytes = 0;
            started = true;
        }
    }

    synchronized long frames() {
        return frames;
    }

    synchronized double framesPerSecond(long now) {
        return now - periodStart > 2 * SECOND ? 0 : framesPerSecond;
    }

    synchronized double bytesPerSecond(long now) {
        return now - periodStart > 2 * SECOND ? 0 : bytesPerSecond;
    }
}
