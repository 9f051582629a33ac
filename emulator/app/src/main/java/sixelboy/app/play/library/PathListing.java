package sixelboy.app.play.library;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.play.storage.GameNotes;
import sixelboy.app.play.storage.GameSource;
import sixelboy.app.play.storage.KnownGames;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;

/** What a typed path leads to: the folders and games in its folder whose names hold its last part. */
public final class PathListing {
    private static final Pattern START = Pattern.compile("[\"']?([/\\\\~]|\\.\\.?[/\\\\]|[A-Za-z]:([/\\\\]|$)).*");

    /** A folder if it has no game. */
    public record Entry(
            String name,
            Path path,
            String searchText,
            @Nullable LibraryGame game) {}

    private final Path folder;
    private final List<Entry> entries = new ArrayList<>();

    /** Lists a folder, which is absolute. */
    public PathListing(Path folder, Folders folders) throws UserError {
        this.folder = folder;
        Map<GameSource, GameNotes> notes = new KnownGames(folders).notes();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            Path real = folder.toRealPath();
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (FolderWalk.isGame(file, name)) {
                    var source = new GameSource(real.resolve(file.getFileName()), "", List.of());
                    add(
                            name,
                            file,
                            new LibraryGame(source, name, "", true, notes.getOrDefault(source, GameNotes.NONE)));
                } else if (Files.isDirectory(file)) {
                    add(name, file, null);
                }
            }
        } catch (IOException e) {
            throw UserFiles.cannot("read", folder, e);
        } catch (DirectoryIteratorException e) {
            throw UserFiles.cannot("read", folder, Objects.requireNonNull(e.getCause()));
        }
        entries.sort(Comparator.comparing((Entry entry) -> entry.game != null).thenComparing(Entry::searchText));
    }

    /** Whether text is meant as a path, and not as words to find. */
    public static boolean isPath(String text) {
        int slash = Math.max(text.indexOf('/'), text.indexOf(File.separatorChar));
        return (!text.isEmpty() && START.matcher(text).matches())
                || (slash > 0 && new File(text.substring(0, slash)).isDirectory());
    }

    private void add(String name, Path file, @Nullable LibraryGame game) {
        entries.add(new Entry(name, file, Query.fold(name), game));
    }

    public Path folder() {
        return folder;
    }

    /** With nothing typed, the ways up come first. A name that is typed in full comes first, and a hidden one needs its dot. */
    public List<Entry> matching(String typed) {
        List<Entry> matching = typed.isEmpty() ? waysUp() : new ArrayList<>();
        var query = new Query(typed);
        int starting = 0;
        for (Entry entry : entries) {
            if (entry.name.equals(typed)) {
                matching.add(0, entry);
                starting++;
            } else if (entry.name.startsWith(".") == typed.startsWith(".") && query.matches(entry.searchText)) {
                boolean starts = !typed.isEmpty() && entry.name.regionMatches(true, 0, typed, 0, typed.length());
                matching.add(starts ? starting++ : matching.size(), entry);
            }
        }
        return matching;
    }

    /** Only Windows has several roots. None is looked into, as a network drive can take long to answer. */
    private List<Entry> waysUp() {
        List<Entry> ways = new ArrayList<>();
        Path parent = folder.getParent();
        if (parent != null) {
            ways.add(new Entry("..", parent, "", null));
        } else {
            for (Path drive : folder.getFileSystem().getRootDirectories()) {
                if (!drive.equals(folder)) {
                    ways.add(new Entry(drive.toString().replace("\\", ""), drive, "", null));
                }
            }
        }
        return ways;
    }
}
