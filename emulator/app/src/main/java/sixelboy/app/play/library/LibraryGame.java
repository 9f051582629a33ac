package sixelboy.app.play.library;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.storage.GameNotes;
import sixelboy.app.play.storage.GameSource;

/** One entry of the library. Making it reads no file, and leaves for later what only a game in view needs. */
public final class LibraryGame implements Comparable<LibraryGame> {
    private final GameSource source;
    private final String fileName;
    private final String searchText;
    private final String sortKey;
    private final boolean inPlace;
    private volatile GameNotes notes;
    private @Nullable CleanName name;

    /**
     * @param folder the folded names of the folders between the library's place and the file
     * @param inPlace whether it lies in the library's place, and is not only known from being played
     */
    LibraryGame(GameSource source, String fileName, String folder, boolean inPlace, GameNotes notes) {
        this.source = source;
        this.fileName = fileName;
        this.inPlace = inPlace;
        this.notes = notes;
        String words = Query.fold(fileName);
        int ending = Math.max(0, fileName.lastIndexOf('.') < 0 ? words.length() : words.lastIndexOf(' '));
        sortKey = Query.sortKey(words.substring(0, ending));
        for (Path patch : source.patches()) {
            words += " " + Query.fold(String.valueOf(patch.getFileName()));
        }
        searchText = folder.isEmpty() ? words : words + " " + folder;
    }

    static LibraryGame of(GameSource source, String folder, boolean inPlace, GameNotes notes) {
        String file = String.valueOf(source.file().getFileName());
        String entry = source.entry();
        return entry.isEmpty()
                ? new LibraryGame(source, file, folder, inPlace, notes)
                : new LibraryGame(
                        source,
                        entry.substring(Math.max(entry.lastIndexOf('/'), entry.lastIndexOf('\\')) + 1),
                        folder + " " + Query.fold(file),
                        inPlace,
                        notes);
    }

    public GameSource source() {
        return source;
    }

    public CleanName name() {
        if (name == null) {
            CleanName clean = CleanName.of(fileName, source.patches());
            name = source.isBundled() && clean.tags().isEmpty() ? new CleanName(clean.title(), "built in") : clean;
        }
        return name;
    }

    public boolean isInPlace() {
        return inPlace;
    }

    public GameNotes notes() {
        return notes;
    }

    void setNotes(GameNotes changed) {
        notes = changed;
    }

    public boolean matches(Query query) {
        return query.matches(searchText);
    }

    /** By name. */
    @Override
    public int compareTo(LibraryGame other) {
        int order = sortKey.compareTo(other.sortKey);
        return order != 0 ? order : searchText.compareTo(other.searchText);
    }
}
