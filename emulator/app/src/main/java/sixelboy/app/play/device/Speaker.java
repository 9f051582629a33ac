package sixelboy.app.play.device;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays the game's sound. The device is open only while sound comes, since even an idle one costs processor time.
 */
public final class Speaker {
    static final String NO_DEVICE = "No sound device; see sixelboy doctor";

    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long DRAINING_NANOS = TimeUnit.MILLISECONDS.toNanos(90);
    private static final long SHORTEST_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    /** A shorter break was a late frame; a longer one was meant. */
    private static final long LATE_FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long LONGEST_START_MILLIS = 500;

    /** A wave that spans no more than this cannot be heard. */
    private static final int SILENCE = 64;

    private final SampleRing ring = new SampleRing();
    private final short[] samples = new short[SoundFeed.MOST_PAIRS * 2];
    private final CountDownLatch started = new CountDownLatch(1);
    private final Consumer<String> tell;
    private volatile boolean enabled;
    private volatile @Nullable Thread thread;
    private volatile float volume = 1;
    private volatile boolean available = true;
    private volatile boolean paused;
    private volatile boolean stopped;
    private volatile long retryAt;
    private boolean toldOfSilence;

    /** @param tell is told why there is no sound, once at most */
    Speaker(boolean enabled, Consumer<String> tell) {
        this.enabled = enabled;
        this.tell = tell;
    }

    /** Takes one frame's samples, left and right interleaved, from the thread that runs the game. It never waits. */
    public void write(short[] frame, int count) {
        if (wantsSound() && (started.getCount() == 0 || isAudible(frame, count))) {
            paused = false;
            ring.offer(frame, count);
            LockSupport.unpark(thread);
        }
    }

    /**
     * Holds back a game that sounds before the device has first opened, so that its first notes are not lost.
     *
     * @return whether it had to wait, which is once at most
     */
    public boolean awaitStart() throws InterruptedException {
        if (started.getCount() == 0 || ring.isEmpty()) {
            return false;
        } else if (!started.await(LONGEST_START_MILLIS, TimeUnit.MILLISECONDS)) {
            started.countDown();
        }
        return true;
    }

    private static boolean isAudible(short[] frame, int count) {
        for (int i = 2; i < count; i++) {
            if (Math.abs(frame[i] - frame[i % 2]) > SILENCE) {
                return true;
            }
        }
        return false;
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
        return enabled && volume > 0 && (available || System.nanoTime() - retryAt >= 0);
    }

    /** False once a device has failed or none was found, until one works again. */
    public boolean isAvailable() {
        return enabled && available;
    }

    /** From 0 to 100, in steps that sound even. */
    public void setVolume(int percent, boolean muted) {
        volume = muted ? 0 : percent * percent / 10_000f;
        if (volume == 0) {
            pause();
        }
    }

    /** Plays on the calling thread until {@link #stop}, through a driver as in {@link DeviceAccess}. */
    void run(String driver) {
        thread = Thread.currentThread();
        if (volume > 0) {
            play(driver);
        }
        started.countDown();
        while (!stopped) {
            if (ring.isEmpty()) {
                LockSupport.park();
            } else {
                play(driver);
            }
        }
    }

    private void play(String driver) {
        try (var output = new SdlOutput(driver)) {
            available = true;
            playUntilIdle(output);
        } catch (IOException e) {
            retryAt = System.nanoTime() + RETRY_NANOS;
            fallSilent(NO_DEVICE);
            ring.drainTo(samples);
        }
    }

    private void playUntilIdle(SdlOutput output) throws IOException {
        var feed = new SoundFeed(output);
        feed.start(samples, ring.drainTo(samples) / 2, volume);
        started.countDown();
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

    /** Takes the place of {@link #run} where there will never be a device. */
    void giveUp(String why) {
        enabled = false;
        fallSilent(why);
    }

    private void fallSilent(String why) {
        available = false;
        started.countDown();
        if (volume > 0 && !toldOfSilence) {
            toldOfSilence = true;
            tell.accept(why);
        }
    }

    void stop() {
        stopped = true;
        LockSupport.unpark(thread);
    }
}
