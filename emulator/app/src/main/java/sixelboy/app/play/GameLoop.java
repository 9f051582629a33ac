package sixelboy.app.play;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.device.Devices;
import sixelboy.app.play.screen.Status.Motion;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.UserError;
import sixelboy.core.GameBoy;
import sixelboy.terminal.session.Threads;

/**
 * The thread that runs the game and keeps its time. It waits for nothing but the clock: pictures and sound are handed
 * on, and whoever else needs the console holds this object's lock, between two frames and never around input or output.
 */
final class GameLoop {
    private static final int REWIND_SPEED = 2;

    /** What an unlimited fast-forward leaves of each tick for the picture, and for others to get the lock. */
    private static final long BREATH_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    private final Timeline timeline;
    private final GameBoy gameBoy;
    private final ButtonQueue joypad;
    private final Pictures pictures;
    private final Devices devices;
    private final long frameLimit;
    private final Consumer<@Nullable Throwable> ended;
    private final FrameClock pacer = new FrameClock();
    private final short[] samples = new short[GameBoy.MAX_SAMPLES];
    private Motion motion = Motion.PAUSED;
    private int fastSpeed;
    private boolean rumble;
    private boolean slowFrameDue;
    private boolean stopped;
    private volatile boolean failed;
    private volatile long frames;

    /** {@code ended} hears when the last frame has run, or else what went wrong. */
    GameLoop(
            Timeline timeline,
            ButtonQueue joypad,
            Pictures pictures,
            Devices devices,
            long frameLimit,
            Consumer<@Nullable Throwable> ended) {
        this.timeline = timeline;
        this.joypad = joypad;
        this.pictures = pictures;
        this.devices = devices;
        this.frameLimit = frameLimit;
        this.ended = ended;
        gameBoy = timeline.gameBoy();
    }

    /** Starts the thread, with the game paused. */
    void start() {
        Thread thread = Threads.daemon("emulation", this::run);
        thread.setUncaughtExceptionHandler((dead, failure) -> {
            failed = true;
            ended.accept(failure);
        });
        thread.start();
    }

    synchronized void use(Settings settings) {
        fastSpeed = settings.get(Setting.FAST_FORWARD_SPEED);
        rumble = settings.get(Setting.RUMBLE);
        timeline.keepThePast(settings.get(Setting.REWIND));
        pictures.use(settings);
    }

    synchronized void move(Motion wanted) {
        if (wanted == Motion.PAUSED) {
            timeline.rest();
        } else if (motion == Motion.PAUSED) {
            notifyAll();
        }
        if (wanted != Motion.NORMAL) {
            devices.speaker().pause();
        }
        motion = wanted;
    }

    /** Runs one frame of a paused game. */
    synchronized void step() {
        gameBoy.setSound(false);
        advance();
        pictures.show(gameBoy.frame());
        timeline.rest();
    }

    /** No frame runs after this has returned. */
    synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    /** Whether the thread has died, which leaves the console in no state to keep. */
    boolean hasFailed() {
        return failed;
    }

    /** How many frames have run forwards. */
    long frames() {
        return frames;
    }

    /** How steadily the game has run, for the player to read. */
    synchronized String statistics(long picturesShown) {
        double seconds = Math.max(1, pacer.nanosRun()) / 1e9;
        return String.format(
                Locale.ROOT,
                "%d frames in %.2f s: %.2f a second, %.2f shown, %d late",
                frames,
                seconds,
                frames / seconds,
                Math.min(frames, picturesShown) / seconds,
                pacer.lateFrames());
    }

    private void run() {
        pacer.restart(System.nanoTime());
        try {
            for (long clocks = tick(); clocks > 0; clocks = tick()) {
                if (devices.speaker().awaitStart()) {
                    pacer.restart(System.nanoTime());
                }
                pacer.awaitNextFrame(clocks);
            }
        } catch (InterruptedException e) {
            ended.accept(e);
        }
    }

    /** Makes the next picture and returns for how many clocks it stands; 0 once stopped. */
    private synchronized long tick() throws InterruptedException {
        while (motion == Motion.PAUSED && !stopped) {
            wait();
            pacer.restart(System.nanoTime());
        }
        if (stopped) {
            return 0;
        }
        boolean heard = motion == Motion.NORMAL && devices.speaker().wantsSound();
        gameBoy.setSound(heard);
        switch (motion) {
            case BACKWARDS -> timeline.back(REWIND_SPEED);
            case FAST -> hurry();
            case SLOW -> dawdle();
            default -> advance();
        }
        pictures.show(gameBoy.frame());
        if (heard) {
            devices.speaker().write(samples, gameBoy.readSamples(samples));
        }
        devices.gamepads().rumble(rumble && motion == Motion.NORMAL ? gameBoy.rumble() : 0);
        return motion == Motion.NORMAL ? timeline.lastFrameClocks() : GameBoy.CLOCKS_PER_FRAME;
    }

    private void hurry() {
        long end = pacer.due() + FrameClock.FRAME_NANOS - BREATH_NANOS;
        int done = 0;
        do {
            advance();
        } while (++done != fastSpeed && !stopped && System.nanoTime() - end < 0);
    }

    private void dawdle() {
        slowFrameDue = !slowFrameDue;
        if (slowFrameDue) {
            advance();
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the lock's holder writes.
    private void advance() {
        if (stopped) {
            return;
        }
        try {
            timeline.advance(joypad.nextFrame());
            if (++frames == frameLimit) {
                stopped = true;
                ended.accept(null);
            }
        } catch (UserError e) {
            stopped = true;
            ended.accept(e);
        }
    }
}
