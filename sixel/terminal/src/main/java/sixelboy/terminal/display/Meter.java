package sixelboy.terminal.display;

import java.util.concurrent.TimeUnit;

/** Counts frames and bytes, and gives their rates over the last second or so. Thread-safe. */
final class Meter {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    /** Two seconds of a link that is never idle. */
    private static final long SLOW_STRAIN = SECOND / 2;

    private static final double SMOOTH_FRAMES_PER_SECOND = 45;

    private long frames;
    private long periodStart;
    private long periodFrames;
    private long periodBytes;
    private long idleFrom = Long.MIN_VALUE;
    private double framesPerSecond;
    private double bytesPerSecond;

    /** The time that the link has spent on writes, less three quarters of all time. */
    private long strain;

    private long lastWriteAt;
    private long lastLinkTime;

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

    /** Takes the time that a write is expected to need. It counts as far as it has passed by the next. */
    synchronized void countLinkTime(long nanos, long now) {
        if (lastLinkTime > 0) {
            long passed = now - lastWriteAt;
            strain = Math.max(0, Math.min(2 * SLOW_STRAIN, strain + Math.min(lastLinkTime, passed) - passed * 3 / 4));
        }
        lastWriteAt = now;
        lastLinkTime = nanos;
    }

    synchronized boolean isLinkSlow() {
        return strain > SLOW_STRAIN && framesPerSecond < SMOOTH_FRAMES_PER_SECOND;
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
