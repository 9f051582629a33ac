package sixelboy.app.play.device;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import sixelboy.app.shared.files.Notices;
import sixelboy.terminal.session.Threads;

/**
 * The sound device and the gamepads of one run. Making this loads nothing; until {@link #start}, and wherever SDL or a
 * device is missing, sound is dropped and no pad is heard. While it runs, standard error is shut.
 */
public final class Devices implements AutoCloseable {
    /** A device that hangs must not keep the player from leaving. */
    private static final long CLOSING_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private final Speaker speaker;
    private final Gamepads gamepads;
    private final Runnable starter;
    private final NativeErrors errors = new NativeErrors();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();

    /** Those that the environment allows. Native libraries are unpacked into {@code cache}. */
    public Devices(Path cache, Map<String, String> environment, Notices notices, Gamepads.Listener listener) {
        DeviceAccess access = DeviceAccess.in(environment);
        speaker = new Speaker(access.sound(), notices::info);
        gamepads = new Gamepads(listener);
        starter = access.sound()
                ? () -> spawn("sound", () -> run(cache, access))
                : () -> speaker.giveUp("No sound over ssh; see sixelboy doctor");
    }

    private Devices() {
        speaker = new Speaker(false, message -> {});
        gamepads = new Gamepads(Gamepads.Listener.DEAF);
        starter = () -> {};
    }

    /** Devices that never open anything, and say nothing about it. */
    public static Devices none() {
        return new Devices();
    }

    public Speaker speaker() {
        return speaker;
    }

    public Gamepads gamepads() {
        return gamepads;
    }

    /** Starts both in the background. Call it once, when the first picture is out. */
    public void start() {
        starter.run();
    }

    private void run(Path cache, DeviceAccess access) {
        try {
            Sdl.load(cache);
        } catch (IOException e) {
            speaker.giveUp(Speaker.NO_DEVICE);
            return;
        }
        errors.silence();
        if (access.gamepads()) {
            spawn("gamepads", gamepads::run);
        }
        speaker.run(access.driver());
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
