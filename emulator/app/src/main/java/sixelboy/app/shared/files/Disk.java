package sixelboy.app.shared.files;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import sixelboy.app.shared.UserError;
import sixelboy.terminal.session.Threads;

/** The one thread that works on files during play, in the order of asking, so that the game never waits for it. */
public final class Disk implements AutoCloseable {
    /** Work on files. */
    public interface Job {
        void run() throws IOException, UserError;
    }

    private static final int MOST_JOBS = 100;

    private final Notices notices;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> Threads.daemon("disk", work));

    private final AtomicInteger unfinished = new AtomicInteger();

    public Disk(Notices notices) {
        this.notices = notices;
    }

    public Notices notices() {
        return notices;
    }

    /** Queues a job. If it fails, the player is warned with {@code failure} and the cause. */
    public void submit(String failure, Job job) {
        unfinished.incrementAndGet();
        thread.execute(() -> {
            try {
                job.run();
            } catch (IOException e) {
                notices.warn(failure + ": " + UserFiles.reason(e));
            } catch (UserError e) {
                notices.warn(failure + ": " + e.getMessage());
            } catch (RuntimeException e) {
                // Standard error is shut during play, so nobody would hear of it.
                notices.warn(failure + ": " + e);
            } finally {
                unfinished.decrementAndGet();
            }
        });
    }

    /** Whether no job is left. Work that comes round again waits for this, so that it never piles up on a slow disk. */
    public boolean isIdle() {
        return unfinished.get() == 0;
    }

    /** Whether so many jobs wait that whoever adds them should {@link #drain} first. */
    public boolean isSwamped() {
        return unfinished.get() > MOST_JOBS;
    }

    /** Waits for every job queued so far. */
    public void drain() {
        CompletableFuture.runAsync(() -> {}, thread).join();
    }

    @Override
    public void close() {
        drain();
        thread.shutdown();
    }
}
