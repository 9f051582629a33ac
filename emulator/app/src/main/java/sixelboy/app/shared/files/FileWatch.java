package sixelboy.app.shared.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Waits for files to change. It polls: the system's notices are slow on macOS, and do not cross into containers, WSL or
 * network drives.
 */
public final class FileWatch {
    private static final int POLL_MILLIS = 25;

    /** What tells one version of a file from another; empty for a file that is not there. */
    private final Map<Path, List<Object>> versions = new LinkedHashMap<>();

    /** Watches these too, from how they are now. Call before reading them, so that no change is missed. */
    public void add(Collection<Path> files) {
        files.forEach(file -> versions.computeIfAbsent(file, FileWatch::version));
    }

    /** Waits until a file has changed and all have then been still for a moment. Returns that file. */
    public Path awaitChange() throws InterruptedException {
        Path first = null;
        while (true) {
            Thread.sleep(POLL_MILLIS);
            boolean still = true;
            for (Map.Entry<Path, List<Object>> known : versions.entrySet()) {
                List<Object> now = version(known.getKey());
                if (!now.equals(known.setValue(now))) {
                    still = false;
                    first = first == null ? known.getKey() : first;
                }
            }
            if (still && first != null) {
                return first;
            }
        }
    }

    private static List<Object> version(Path file) {
        try {
            BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(about.lastModifiedTime(), about.size(), String.valueOf(about.fileKey()));
        } catch (IOException e) {
            return List.of();
        }
    }
}
