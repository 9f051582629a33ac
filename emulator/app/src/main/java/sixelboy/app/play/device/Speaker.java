package sixelboy.app.play.device;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Plays the game's sound. The device is open only while sound comes, since even an idle one costs processor time.
 */
public final class Speaker {
    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long DRAINING_NANOS = TimeUnit.MILLISECONDS.toNanos(90);
    private static final long SHORTEST_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    /** A shorter break was a late frame; a longer one was meant. */
    private static final long LATE_FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private static final long FIRST_RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long LAST_RETRY_NANOS = TimeUnit.SECONDS.toNanos(32);

    private final SampleRing ring = new SampleRing();
    private final short[] samples = new short[SoundFeed.MOST_PAIRS * 2];
    private volatile @Nullable Thread thread;
    private volatile float volume = 1;
    private volatile boolean available = true;
    private volatile boolean paused;
    private volatile boolean stopped;
    private volatile long retryAt;

    Speaker() {}

    /** Takes one frame's samples, left and right interleaved, from the thread that runs the game. It never waits. */
    public void write(short[] frame, int count) {
        if (wantsSound()) {
            paused = false;
            ring.offer(frame, count);
            LockSupport.unpark(thread);
        }
    }

    /** Fades out after what has been written: for a pause, or while the game runs at another speed. */
    public void pause() {
        if (!paused) {
            paused = true;
            LockSupport.unpark(thread);
        }
    }

    /** Whether what is written could be heard. While it could not, the console need not make sound. */
    public boolean wantsSound() {
        return thread != null && volume > 0 && (available || System.nanoTime() - retryAt >= 0);
    }

    /** False once a device has failed or none was found, until one works again. */
    public boolean isAvailable() {
        return available;
    }

    /** From 0 to 100, in steps that sound even. */
    public void setVolume(int percent, boolean muted) {
        volume = muted ? 0 : percent * percent / 10_000f;
        if (volume == 0) {
            pause();
        }
    }

    /** Plays on the calling thread until {@link #stop}. */
    void run() {
        thread = Thread.currentThread();
        long retryNanos = FIRST_RETRY_NANOS;
        while (!stopped) {
            if (ring.drainTo(samples) == 0) {
                LockSupport.park();
                continue;
            }
            try (var output = new SdlOutput()) {
                available = true;
                playUntilIdle(output);
                retryNanos = FIRST_RETRY_NANOS;
            } catch (IOException e) {
                retryAt = System.nanoTime() + retryNanos;
                retryNanos = Math.min(LAST_RETRY_NANOS, retryNanos * 2);
                available = false;
                ring.drainTo(samples);
            }
        }
    }

    private void playUntilIdle(SdlOutput output) throws IOException {
        var feed = new SoundFeed(output);
        // What came while the device opened would put the sound behind.
        ring.drainTo(samples);
        long lastSound = System.nanoTime();
        boolean ranDry = false;
        while (!stopped && System.nanoTime() - lastSound < IDLE_NANOS) {
            int count = ring.drainTo(samples);
            if (count > 0) {
                long now = System.nanoTime();
                if (ranDry && now - lastSound < LATE_FRAME_NANOS) {
                    feed.widenMargin();
                }
                lastSound = now;
                ranDry = false;
                feed.play(samples, count / 2, volume);
            }
            if (output.hasFailed()) {
                throw new IOException("the sound device has gone");
            }
            if (paused) {
                feed.fadeOut();
            }
            boolean wasPlaying = feed.isPlaying();
            long inHand = feed.nanosInHand();
            ranDry |= wasPlaying && !feed.isPlaying();
            LockSupport.parkNanos(feed.isPlaying() ? Math.max(SHORTEST_WAIT_NANOS, inHand) : IDLE_NANOS);
        }
        // Closing throws away what is queued, which would cut the wave off.
        feed.fadeOut();
        long end = System.nanoTime() + (output.queued() == 0 ? 0 : DRAINING_NANOS);
        while (end - System.nanoTime() > 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    void giveUp() {
        available = false;
    }

    void stop() {
        stopped = true;
        LockSupport.unpark(thread);
    }
}
