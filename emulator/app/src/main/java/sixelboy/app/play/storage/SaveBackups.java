package sixelboy.app.play.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Copies of battery saves that are never deleted, for what is more than the history is meant to hold. */
final class SaveBackups {
    private static final int LONGEST_NAME_BYTES = 200;

    private SaveBackups() {}

    /** Copies a save to beside it, where its owner will look, or else into the given folder. Returns the copy. */
    static Path keep(Path save, Path otherwise) throws IOException {
        try {
            return copy(save, save.resolveSibling(""));
        } catch (IOException e) {
            return copy(save, Files.createDirectories(otherwise));
        }
    }

    /** Copies are numbered, since clocks can go back. Each keeps the time of the save that it holds. */
    private static Path copy(Path save, Path folder) throws IOException {
        for (int number = 1; ; number++) {
            Path copy = folder.resolve(shortName(save) + "." + number + ".original.bak");
            if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
                return Files.setLastModifiedTime(Files.copy(save, copy), Files.getLastModifiedTime(save));
            }
        }
    }

    /** A file's name, cut where adding to it could pass the 255 bytes that file systems allow. */
    static String shortName(Path file) {
        String name = String.valueOf(file.getFileName());
        if (name.getBytes(UTF_8).length <= LONGEST_NAME_BYTES) {
            return name;
        }
        return name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME_BYTES / 5))
                + Integer.toHexString(name.hashCode());
    }
}
