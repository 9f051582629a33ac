package sixelboy.app.play.game;

import java.util.concurrent.TimeUnit;
import sixelboy.core.GameBoy;
import sixelboy.terminal.session.Threads;

/** Keeps the Game Boy's frame rate by absolute deadlines, so that a late wake-up never adds up to a slower game. */
public final class FrameClock {
    public static final long FRAME_NANOS =
            TimeUnit.SECONDS.toNanos(GameBoy.CLOCKS_PER_FRAME) / GameBoy.CLOCKS_PER_SECOND;

    /** After a longer stall, such as a laptop's sleep, the lost time is let go: the player could not follow a race. */
    private static final long LONGEST_CATCH_UP = 6 * FRAME_NANOS;

    private long deadline;
    private volatile long nanosRun;
    private volatile int lateFrames;

    /** The frame that starts at {@code now} is on time. */
    public void restart(long now) {
        deadline = now;
    }

    /** Moves on by the clocks of one frame, which vary when the LCD is switched, and returns when the next is due. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes.
    public long advance(long now, long clocks) {
        long previous = deadline;
        deadline += TimeUnit.SECONDS.toNanos(clocks) / GameBoy.CLOCKS_PER_SECOND;
        if (now - deadline > LONGEST_CATCH_UP) {
            deadline = now;
        }
        nanosRun += deadline - previous;
        lateFrames += now - previous > FRAME_NANOS ? 1 : 0;
        return deadline;
    }

    /** When the present frame was due to start. */
    public long due() {
        return deadline;
    }

    /** The time that the frames have taken, without the pauses. */
    long nanosRun() {
        return nanosRun;
    }

    /** How many frames were finished more than a frame's time after they were due to start. */
    int lateFrames() {
        return lateFrames;
    }

    /** Windows wakes threads only every 15.6 ms, unless one of them is in {@link Thread#sleep}: then every 1 ms. */
    public static void requestFineTimer() {
        Threads.daemon("fine-timer", FrameClock::sleepForever).start();
    }

    private static void sleepForever() {
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
