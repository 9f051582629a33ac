package sixelboy.terminal.session;

import java.util.concurrent.locks.LockSupport;

/** Background threads. None of them keeps the program alive. */
public final class Threads {
    private Threads() {}

    public static Thread daemon(String name, Runnable work) {
        var thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Sleeps until unparked, or until a time of {@link System#nanoTime}; {@code Long.MAX_VALUE} is never. */
    public static void parkUntil(long time) {
        if (time == Long.MAX_VALUE) {
            LockSupport.park();
        } else {
            LockSupport.parkNanos(time - System.nanoTime());
        }
    }
}
