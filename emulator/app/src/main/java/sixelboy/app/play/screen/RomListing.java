package sixelboy.app.play.screen;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.settings.Access;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.app.shared.rom.Rom;

/** What the picker offers in one folder or zip. */
public final class RomListing {
    enum Kind {
        RULE,
        RECENT,
        BUNDLED,
        PARENT,
        FOLDER,
        FILE,
        IN_ZIP
    }

    /** One row. {@code searchText} is made once, as filtering reads it at every key. */
    record Entry(Kind kind, String name, Path path, String searchText) {
        Entry(Kind kind, String name, Path path) {
            this(kind, name, path, folded(name));
        }
    }

    private final Path place;
    private final List<Entry> entries = new ArrayList<>();

    /** Lists a folder or a zip, under the recent games, as far as the player may reach them. */
    RomListing(Path place, List<Path> recent, Access access) throws UserError {
        this.place = place;
        for (Path game : recent) {
            entries.add(new Entry(Kind.RECENT, String.valueOf(game.getFileName()), game));
        }
        if (!recent.isEmpty()) {
            entries.add(new Entry(Kind.RULE, "", place));
        }
        Path parent = place.getParent();
        if (parent != null) {
            entries.add(new Entry(Kind.PARENT, "..", parent));
        } else {
            entries.addAll(otherDrives(place));
        }
        if (Files.isDirectory(place)) {
            entries.addAll(inFolder(place));
            entries.add(new Entry(Kind.BUNDLED, BundledGame.NAME, place));
        } else {
            Rom.choices(place).forEach(name -> entries.add(new Entry(Kind.IN_ZIP, name, place)));
        }
        entries.removeIf(entry -> !access.reaches(entry.path));
    }

    /** Whether this is a folder or a zip with several ROMs, from which the player has to pick. */
    public static boolean holdsAChoice(Path place) throws UserError {
        return Files.isDirectory(place) || Rom.choices(place).size() > 1;
    }

    Path place() {
        return place;
    }

    /** Only Windows has several roots. None is looked into, as a network drive can take long to answer. */
    private static List<Entry> otherDrives(Path root) {
        List<Entry> drives = new ArrayList<>();
        for (Path drive : root.getFileSystem().getRootDirectories()) {
            if (!drive.equals(root)) {
                drives.add(new Entry(Kind.FOLDER, drive.toString().replace("\\", ""), drive));
            }
        }
        return drives;
    }

    private static List<Entry> inFolder(Path folder) throws UserError {
        List<Entry> found = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                Kind kind = kindOf(file, name);
                if (kind != null) {
                    found.add(new Entry(kind, name, file));
                }
            }
        } catch (IOException e) {
            throw UserFiles.cannot("read", folder, e);
        } catch (DirectoryIteratorException e) {
            throw UserFiles.cannot("read", folder, Objects.requireNonNull(e.getCause()));
        }
        found.sort(Comparator.comparing(Entry::kind).thenComparing(Entry::searchText));
        return found;
    }

    /** Most ROMs are known by their names, which spares a large collection one system call for each. */
    private static @Nullable Kind kindOf(Path file, String name) {
        if (name.startsWith(".")) {
            return null;
        }
        if (Rom.mayBeRom(name)) {
            return Kind.FILE;
        }
        if (Files.isDirectory(file)) {
            return Kind.FOLDER;
        }
        return Rom.isRomByContent(file) ? Kind.FILE : null;
    }

    /** The rows that hold every word of the filter, in any order, whatever their case and accents. */
    List<Entry> matching(String filter) {
        if (filter.isBlank()) {
            return entries;
        }
        String[] words = folded(filter).split(" ", -1);
        List<Entry> found = new ArrayList<>();
        for (Entry entry : entries) {
            boolean listedBelow = entry.kind == Kind.RECENT && place.equals(entry.path.getParent());
            if (!listedBelow && holdsAll(entry.searchText, words)) {
                found.add(entry);
            }
        }
        return found;
    }

    private static boolean holdsAll(String text, String[] words) {
        for (String word : words) {
            if (!text.contains(word)) {
                return false;
            }
        }
        return true;
    }

    private static String folded(String text) {
        String decomposed = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
        var plain = new StringBuilder(decomposed.length());
        for (int i = 0; i < decomposed.length(); i++) {
            if (Character.getType(decomposed.charAt(i)) != Character.NON_SPACING_MARK) {
                plain.append(decomposed.charAt(i));
            }
        }
        return plain.toString();
    }
}
