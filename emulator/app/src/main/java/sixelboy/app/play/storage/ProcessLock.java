package sixelboy.app.play.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.files.UserFiles;

/**
 * Lets running copies of the program see each other and take turns at a file. The system drops the locks of a process that
 * dies. Where files cannot be locked, everything goes on without.
 */
public final class ProcessLock implements AutoCloseable {
    private static final int PRESENCE = 0;
    private static final int TURN = 1;
    private static final int TRIES = 50;
    private static final long PAUSE_NANOS = 10_000_000;

    private @Nullable FileChannel channel;

    /** Marks this copy as running, and returns whether another one is. */
    public boolean join(Path file) {
        try {
            UserFiles.createParent(file);
            channel = FileChannel.open(file, CREATE, READ, WRITE);
            FileLock alone = channel.tryLock(PRESENCE, 1, false);
            if (alone != null) {
                alone.release();
            }
            channel.tryLock(PRESENCE, 1, true);
            return alone == null;
        } catch (OverlappingFileLockException e) {
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Holds the other copies off until it is closed. One that was suspended in its turn is not waited for long. */
    @Nullable
    FileLock awaitTurn() {
        try {
            for (int i = 0; i < TRIES && channel != null; i++) {
                FileLock turn = channel.tryLock(TURN, 1, false);
                if (turn != null) {
                    return turn;
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
            return null;
        } catch (IOException | OverlappingFileLockException e) {
            return null;
        }
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            // Nothing was written, and the locks go with the process at the latest.
        }
    }
}
