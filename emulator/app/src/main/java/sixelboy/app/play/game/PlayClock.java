package sixelboy.app.play.game;

import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.locks.LockSupport;

/** All the time that playing knows of. */
public interface PlayClock extends InstantSource {
    long FOREVER = Long.MAX_VALUE;

    PlayClock SYSTEM = new PlayClock() {
        @Override
        public Instant instant() {
            return Instant.now();
        }

        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void sleep(long nanos) {
            LockSupport.parkNanos(nanos);
        }
    };

    /** A steady count, as {@link System#nanoTime}. */
    long nanos();

    /** Waits this long, or until the thread is unparked. */
    void sleep(long nanos);
}
