package sixelboy.app.play.device;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import sixelboy.terminal.session.Threads;

/**
 * The sound device and the gamepads of one run. Making this loads nothing; until {@link #start}, and wherever SDL or a
 * device is missing, sound is dropped and no pad is heard. While it runs, standard error is shut.
 */
public final class Devices implements AutoCloseable {
    /** A device that hangs must not keep the player from leaving. */
    private static final long CLOSING_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private final Path cache;
    private final Speaker speaker = new Speaker();
    private final Gamepads gamepads;
    private final NativeErrors errors = new NativeErrors();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();

    /** Native libraries are unpacked into {@code cache}. */
    public Devices(Path cache, Gamepads.Listener listener) {
        this.cache = cache;
        gamepads = new Gamepads(listener);
    }

    public Speaker speaker() {
        return speaker;
    }

    public Gamepads gamepads() {
        return gamepads;
    }

    /** Starts both in the background. Call it once, when the first picture is out. */
    public void start() {
        spawn("sound", () -> {
            try {
                Sdl.load(cache);
            } catch (IOException e) {
                speaker.giveUp();
                return;
            }
            errors.silence();
            spawn("gamepads", gamepads::run);
            speaker.run();
        });
    }

    private void spawn(String name, Runnable work) {
        Thread thread = Threads.daemon(name, work);
        threads.add(thread);
        thread.start();
    }

    @Override
    public void close() {
        speaker.stop();
        gamepads.stop();
        long deadline = System.nanoTime() + CLOSING_NANOS;
        try {
            for (Thread thread : threads) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        errors.restore();
    }
}
