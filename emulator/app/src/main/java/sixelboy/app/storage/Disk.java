package sixelboy.app.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The one thread that works on files during play, in the order of asking, so that the game never waits for it. */
public final class Disk implements AutoCloseable {
    /** Work on files. */
    public interface Job {
        void run() throws IOException;
    }

    private final Notices notices;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        var worker = new Thread(work, "disk");
        worker.setDaemon(true);
        return worker;
    });

    public Disk(Notices notices) {
        this.notices = notices;
    }

    public Notices notices() {
        return notices;
    }

    /** Queues a job. If it fails, the player is warned with {@code failure} and the cause. */
    public void submit(String failure, Job job) {
        thread.execute(() -> {
            try {
                job.run();
            } catch (IOException e) {
                notices.warn(failure + ": " + cause(e));
            }
        });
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

    /** Why a file could not be used, in the system's words and without its name. */
    public static String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "Permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "No such file or folder";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "A file is in the way";
        }
        return String.valueOf(failure instanceof FileSystemException named ? named.getReason() : failure.getMessage());
    }
}
