package sixelboy.app.play.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Copies of one battery save, each taken before it was replaced. */
final class Backups {
    /** Why a copy is taken, in rising order of worth. */
    enum Reason {
        /** It is a few seconds' play, between one loaded state or rewind and the next. */
        BRIEF(false),
        /** It is the save that this run started with. */
        START(false),
        /** A loaded state or a rewind has brought back older cartridge RAM. */
        NEWER(true),
        /** It has another size than we write, or another save was preferred to it. */
        ORIGINAL(true);

        private final boolean lasting;

        Reason(boolean lasting) {
            this.lasting = lasting;
        }

        /** Whether such copies are announced and never deleted. */
        boolean isLasting() {
            return lasting;
        }

        private String ending() {
            return "." + name().toLowerCase(Locale.ROOT) + ".bak";
        }
    }

    private static final int PASSING_COPIES = 10;
    private static final int LONGEST_NAME_BYTES = 200;

    private final Path folder;

    Backups(Path folder) {
        this.folder = folder;
    }

    /** Copies a save, and returns the copy. An original goes beside the save if it can, where its owner will look. */
    Path keep(Path save, Reason reason) throws IOException {
        if (!reason.lasting) {
            Path copy = copy(save, folder, reason);
            prune(save, reason);
            return copy;
        }
        Path beside = save.resolveSibling("");
        try {
            return copy(save, reason == Reason.ORIGINAL ? beside : folder, reason);
        } catch (IOException e) {
            return copy(save, reason == Reason.ORIGINAL ? folder : beside, reason);
        }
    }

    /** Copies are numbered, since clocks can go back. Each keeps the time of the save that it holds. */
    private static Path copy(Path save, Path into, Reason reason) throws IOException {
        if (!Files.isDirectory(into)) {
            Files.createDirectories(into);
        }
        NavigableMap<Integer, Path> copies = copiesIn(into, save);
        int number = copies.isEmpty() ? 1 : copies.lastKey() + 1;
        Path copy = Files.copy(save, into.resolve(shortName(save) + "." + number + reason.ending()));
        Files.setLastModifiedTime(copy, Files.getLastModifiedTime(save));
        return copy;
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

    private static NavigableMap<Integer, Path> copiesIn(Path folder, Path save) throws IOException {
        var pattern = Pattern.compile(Pattern.quote(shortName(save) + ".") + "(\\d{1,9})\\.[a-z]+\\.bak");
        var copies = new TreeMap<Integer, Path>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = pattern.matcher(file.getFileName().toString());
                if (name.matches()) {
                    copies.put(Integer.parseInt(name.group(1)), file);
                }
            }
        }
        return copies;
    }

    private void prune(Path save, Reason reason) throws IOException {
        int seen = 0;
        for (Path copy : copiesIn(folder, save).descendingMap().values()) {
            if (copy.toString().endsWith(reason.ending()) && ++seen > PASSING_COPIES) {
                Files.deleteIfExists(copy);
            }
        }
    }
}
