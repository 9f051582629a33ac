package sixelboy.app.play.game;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import sixelboy.app.shared.files.Disk;
import sixelboy.testkit.Await;

/** Time that passes only when a test says so. The game's thread sleeps on it, and the disk is idle whenever it wakes. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Each field has one writer at a time.
public final class FakeClock implements PlayClock {
    /** Enough for a command to go to the game's thread, to the disk, back, and to the disk again. */
    private static final int ROUNDS_TO_SETTLE = 3;

    private final Disk disk;
    private volatile Instant start;
    private volatile long now;
    private volatile long limit;
    private volatile Thread sleeper;
    private Thread known;
    private final Semaphore asleep = new Semaphore(0);
    public volatile boolean diskKeepsUp = true;

    public FakeClock(Instant start, Disk disk) {
        this.start = start;
        this.disk = disk;
    }

    @Override
    public Instant instant() {
        return start.plusNanos(now);
    }

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public void sleep(long nanos) {
        sleeper = Thread.currentThread();
        if (diskKeepsUp && !disk.isIdle()) {
            disk.drain();
            return; // Waiting for the disk may have used up a wake-up.
        }
        long until = limit;
        if (nanos <= until - now) {
            now += nanos;
        } else {
            now = until;
            asleep.release();
            LockSupport.park();
        }
    }

    /** Lets time pass, and returns when the game and the disk have done all that was due. */
    public void pass(Duration time) {
        settle();
        limit += time.toNanos();
        settle();
    }

    /** Moves the time of day, as between two runs. */
    public void skip(Duration time) {
        start = start.plus(time);
    }

    public void settle() {
        for (int round = 0; round < ROUNDS_TO_SETTLE || now < limit; round++) {
            drainDisk();
            asleep.drainPermits();
            try {
                do {
                    LockSupport.unpark(sleeper);
                } while (isAwaited() && !asleep.tryAcquire(20, TimeUnit.MILLISECONDS));
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
            now = isAwaited() ? now : limit;
        }
        drainDisk();
    }

    /** Call when a game has been opened, whose thread has yet to fall asleep. */
    public void awaitSleeper() {
        Await.until("the game's thread", () -> isAwaited() && !sleeper.equals(known));
        known = sleeper;
    }

    private boolean isAwaited() {
        return sleeper != null && sleeper.isAlive();
    }

    private void drainDisk() {
        if (diskKeepsUp && !disk.isIdle()) {
            disk.drain();
        }
    }
}
