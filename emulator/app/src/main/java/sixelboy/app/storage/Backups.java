package sixelboy.app.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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
        /** It has a size that we do not know, or another save was preferred to it. */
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

    private final Path folder;

    Backups(Path folder) {
        this.folder = folder;
    }

    /** Copies a save, and returns the copy. An original goes beside the save if it can, where its owner will look. */
    Path keep(Path save, Reason reason) throws IOException {
        if (reason == Reason.ORIGINAL) {
            try {
                return copy(save, save.resolveSibling(""), reason);
            } catch (IOException e) {
                return copy(save, folder, reason);
            }
        }
        Path copy = copy(save, folder, reason);
        if (!reason.lasting) {
            prune(reason, copy);
        }
        return copy;
    }

    private static Path copy(Path save, Path into, Reason reason) throws IOException {
        if (!Files.isDirectory(into)) {
            Files.createDirectories(into);
        }
        var stamp =
                DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);
        for (Instant time = Instant.now(); ; time = time.plusSeconds(1)) {
            Path copy = into.resolve(save.getFileName() + "." + stamp.format(time) + reason.ending());
            if (!Files.exists(copy)) {
                return Files.copy(save, copy);
            }
        }
    }

    private void prune(Reason reason, Path newest) throws IOException {
        List<Path> surplus;
        try (Stream<Path> files = Files.list(folder)) {
            surplus = files.filter(file -> file.toString().endsWith(reason.ending()) && !file.equals(newest))
                    .sorted(Comparator.reverseOrder())
                    .skip(PASSING_COPIES - 1)
                    .toList();
        }
        for (Path file : surplus) {
            Files.deleteIfExists(file);
        }
    }
}
