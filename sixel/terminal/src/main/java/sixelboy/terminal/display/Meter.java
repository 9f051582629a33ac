package sixelboy.terminal.display;

import java.util.concurrent.TimeUnit;

/** Counts frames and bytes, and gives their rates over the last second or so. Thread-safe. */
final class Meter {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private long frames;
    private long periodStart;
    private long periodFrames;
    private long periodBytes;
    private long idleFrom = Long.MIN_VALUE;
    private double framesPerSecond;
    private double bytesPerSecond;

    /** A period runs from one count to another, so that a steady stream gives a steady rate. A pause is in none. */
    synchronized void count(int newFrames, int bytes, long now) {
        boolean resumed = isIdle(now);
        frames += newFrames;
        periodFrames += newFrames;
        periodBytes += bytes;
        idleFrom = now + SECOND;
        if (!resumed && now - periodStart < SECOND) {
            return;
        } else if (!resumed) {
            framesPerSecond = (double) periodFrames * SECOND / (now - periodStart);
            bytesPerSecond = (double) periodBytes * SECOND / (now - periodStart);
        }
        periodStart = now;
        periodFrames = 0;
        periodBytes = 0;
    }

    synchronized long frames() {
        return frames;
    }

    synchronized double framesPerSecond(long now) {
        return isIdle(now) ? 0 : framesPerSecond;
    }

    synchronized double bytesPerSecond(long now) {
        return isIdle(now) ? 0 : bytesPerSecond;
    }

    private boolean isIdle(long now) {
        return now > idleFrom;
    }
}
