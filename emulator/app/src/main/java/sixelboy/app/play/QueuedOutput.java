package sixelboy.app.play;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.files.UserFiles;

/** A file that the disk thread writes, so that the game never waits for it. The player is warned of a failure. */
final class QueuedOutput extends OutputStream {
    private final OutputStream file;
    private final String failure;
    private final Disk disk;

    private QueuedOutput(OutputStream file, String failure, Disk disk) {
        this.file = file;
        this.failure = failure;
        this.disk = disk;
    }

    static OutputStream create(Path path, Disk disk) throws UserError {
        try {
            return new BufferedOutputStream(new QueuedOutput(UserFiles.create(path), "Cannot write " + path, disk));
        } catch (IOException e) {
            throw UserFiles.cannot("write", path, e);
        }
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        byte[] copy = Arrays.copyOfRange(bytes, offset, offset + length);
        disk.submit(failure, () -> file.write(copy));
    }

    @Override
    public void close() {
        disk.submit(failure, file::close);
        disk.drain();
    }
}
