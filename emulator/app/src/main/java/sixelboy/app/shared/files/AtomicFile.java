package sixelboy.app.shared.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;

/** A small file that is only ever replaced whole: after a crash or on a full disk, it is the old one or the new. */
public final class AtomicFile {
    private static final Pattern DRAFT = Pattern.compile("\\.sixelboy-(\\d{1,18})-\\d+\\.tmp");
    private static final int MAX_LINKS = 40;

    private final Path path;
    private boolean swept;

    public AtomicFile(Path path) {
        this.path = path;
    }

    public Path path() {
        return path;
    }

    /** The contents, or null if there is no such file. A file over the limit gives {@code limit + 1} bytes. */
    public byte @Nullable [] read(int limit) throws IOException {
        if (!Files.exists(path)) {
            return null;
        }
        if (!Files.isRegularFile(path)) {
            throw new FileSystemException(path.toString(), null, "Not an ordinary file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(limit + 1);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    /** Replaces the contents, making folders as needed. A symbolic link stays one, and permissions are kept. */
    public void write(byte[] contents) throws IOException {
        Path target = target();
        requireWritable(target);
        Path folder = target.resolveSibling("");
        UserFiles.createParent(target);
        Path draft = folder.resolve(".sixelboy-" + ProcessHandle.current().pid() + "-"
                + Thread.currentThread().getId() + ".tmp");
        try {
            Files.deleteIfExists(draft);
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                copyPermissions(target, draft);
                for (ByteBuffer rest = ByteBuffer.wrap(contents); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            }
            UserFiles.rename(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
        if (!swept) {
            swept = true;
            removeDraftsOfKilledProcesses(folder);
        }
    }

    /** Writes back changed text, with the byte-order mark that the file has, unless reading it lost characters. */
    public void rewrite(String text) throws IOException, UserError {
        if (text.indexOf('\uFFFD') >= 0) {
            throw new UserError(path + " has letters that are not UTF-8, and they would be lost. Save it as UTF-8.");
        }
        byte[] start = read(UserFiles.LONGEST_MARK);
        Charset marked = start == null ? null : UserFiles.markedCharset(start);
        write(marked == null ? text.getBytes(UTF_8) : (UserFiles.BYTE_ORDER_MARK + text).getBytes(marked));
    }

    /** Whether the permissions allow {@link #write}. */
    public boolean isWritable() throws IOException {
        Path target = target();
        Path folder = target.getParent();
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        return folder != null && Files.isWritable(folder) && !isProtected(target);
    }

    /** The file that the path leads to. Unlike {@link Path#toRealPath}, this also follows a link to a missing file. */
    Path target() throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(path.toString(), null, "Too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** Renaming would replace even a file that its owner made read-only. */
    private static void requireWritable(Path target) throws AccessDeniedException {
        if (isProtected(target)) {
            throw new AccessDeniedException(target.toString());
        }
    }

    private static boolean isProtected(Path target) {
        return Files.exists(target) && !Files.isWritable(target);
    }

    private static void copyPermissions(Path from, Path to) {
        try {
            var view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
            if (view != null && Files.exists(from)) {
                view.setPermissions(Files.getPosixFilePermissions(from));
            }
        } catch (IOException e) {
            // FAT and some network drives have no permissions to set.
        }
    }

    private static void removeDraftsOfKilledProcesses(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".sixelboy-*.tmp")) {
            for (Path file : files) {
                Matcher name = DRAFT.matcher(file.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            // The write itself has succeeded, and a draft that stays does no harm.
        }
    }
}
