package sixelboy.testkit;

import static org.junit.jupiter.api.Assertions.fail;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** Waits for what another process or thread will do, for long enough that a busy machine fails no test. */
public final class Await {
    private static final long PATIENCE_SECONDS = 60;
    private static final long PAUSE_MILLIS = 20;

    private Await() {}

    public static void until(String what, Callable<Boolean> condition) {
        value(what, () -> Optional.of(condition.call()).filter(met -> met));
    }

    public static <T> T value(String what, Callable<Optional<T>> attempt) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            while (System.nanoTime() < deadline) {
                Optional<T> result = attempt.call();
                if (result.isPresent()) {
                    return result.get();
                }
                Thread.sleep(PAUSE_MILLIS);
            }
        } catch (Exception e) {
            return fail("failed while waiting for " + what, e);
        }
        return fail("gave up waiting for " + what);
    }
}
