package sixelboy.testkit.terminal;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The network between a program and its terminal. Like ssh, it takes all it is given, however slowly it passes it on. */
public final class Relay {
    private final ExecutorService down = Executors.newSingleThreadExecutor();
    private final ExecutorService up = Executors.newSingleThreadExecutor();
    private final double nanosPerByte;
    private final long oneWay;
    private long busyUntil = System.nanoTime();
    private long longestWait;

    public Relay(double bytesPerSecond, int roundTripMillis) {
        nanosPerByte = 1e9 / bytesPerSecond;
        oneWay = TimeUnit.MILLISECONDS.toNanos(roundTripMillis) / 2;
    }

    /** The longest that any output has taken to pass the bottleneck, waiting included. */
    public synchronized long longestWaitMillis() {
        return TimeUnit.NANOSECONDS.toMillis(longestWait);
    }

    /** Passes no more output for a while. */
    public synchronized void stall(int millis) {
        busyUntil = Math.max(busyUntil, System.nanoTime()) + TimeUnit.MILLISECONDS.toNanos(millis);
    }

    synchronized void toTerminal(int bytes, Runnable arrival) {
        long now = System.nanoTime();
        busyUntil = Math.max(busyUntil, now) + (long) (bytes * nanosPerByte);
        longestWait = Math.max(longestWait, busyUntil - now);
        deliver(down, busyUntil + oneWay, arrival);
    }

    synchronized void toProgram(Runnable arrival) {
        deliver(up, System.nanoTime() + oneWay, arrival);
    }

    /** What is on its way still arrives. */
    synchronized void close() {
        down.shutdown();
        up.shutdown();
    }

    boolean isDrained() {
        return down.isTerminated();
    }

    private static void deliver(ExecutorService line, long time, Runnable arrival) {
        if (!line.isShutdown()) {
            line.execute(() -> {
                while (System.nanoTime() < time) {
                    LockSupport.parkNanos(time - System.nanoTime());
                }
                arrival.run();
            });
        }
    }
}
