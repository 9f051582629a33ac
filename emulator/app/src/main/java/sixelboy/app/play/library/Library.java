package sixelboy.app.play.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.settings.Access;
import sixelboy.app.play.storage.Folders;
import sixelboy.app.play.storage.GameNotes;
import sixelboy.app.play.storage.GameSource;
import sixelboy.app.play.storage.KnownGames;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.Rom;
import sixelboy.terminal.session.Threads;

/**
 * The games in one place, and those that the player has played or marked anywhere. A thread of its own finds them, so
 * the list grows for a while.
 */
public final class Library implements AutoCloseable {
    private static final long FIRST_REPORT = TimeUnit.MILLISECONDS.toNanos(50);
    private static final long LONGEST_SILENCE = TimeUnit.SECONDS.toNanos(2);
    private static final String ZIP = ".zip";

    private record Zip(LibraryGame game, String folder) {}

    private final @Nullable Path place;
    private final boolean placeOnly;
    private final Access access;
    private final KnownGames known;

    // The finding thread's.
    private final Map<GameSource, GameNotes> notes = new HashMap<>();
    private final Map<GameSource, LibraryGame> onlyNoted = new HashMap<>();
    private final List<LibraryGame> found = new ArrayList<>();
    private final Queue<Zip> zips = new ArrayDeque<>();
    private final Set<LibraryGame> unpacked = new HashSet<>();
    private boolean news = true;
    private long silence = FIRST_REPORT;
    private long reportedAt = System.nanoTime();

    private final CountDownLatch firstReport = new CountDownLatch(1);
    private volatile List<LibraryGame> games = List.of();
    private volatile boolean looking = true;
    private volatile String problem = "";
    private volatile Runnable changed = () -> {};
    private volatile boolean closed;

    private Library(@Nullable Path place, boolean placeOnly, Folders folders, Access access) {
        this.place = place;
        this.placeOnly = placeOnly;
        this.access = access;
        known = new KnownGames(folders);
    }

    /** The games in a folder, with those below it, or in a zip. */
    public static Library of(Path place, Folders folders, Access access) throws UserError {
        try {
            return new Library(place.toRealPath(), true, folders, access).start();
        } catch (IOException e) {
            throw UserFiles.cannot("read", place, e);
        }
    }

    /** All the player's games: those that they have played or marked, and those in the folder that suits the open game. */
    public static Library ofPlayer(@Nullable GameSource open, Folders folders, Access access) {
        Path place;
        try {
            Optional<Path> folder = access.shelf().or(() -> folderFor(open, folders));
            place = folder.isEmpty() ? null : folder.get().toRealPath();
        } catch (IOException e) {
            place = null; // It may be on a drive that is unplugged.
        }
        return new Library(place, false, folders, access).start();
    }

    private static Optional<Path> folderFor(@Nullable GameSource open, Folders folders) {
        Optional<Path> set = Optional.ofNullable(folders.chosen().get(Folders.Kind.ROMS));
        Optional<Path> last = new LibraryMemory(folders).folder();
        if (open == null || open.isBundled()) {
            return set.or(() -> last).or(() -> Optional.ofNullable(open == null ? null : Path.of("")));
        }
        return last.filter(open.file()::startsWith)
                .or(() -> set)
                .or(() -> Optional.ofNullable(open.file().getParent()));
    }

    /** Whether this is a folder or a zip with several ROMs, from which the player has to choose. */
    public static boolean holdsAChoice(Path place) throws UserError {
        return Files.isDirectory(place) || Rom.choices(place).size() > 1;
    }

    /** Whether there would be more to see than the bundled game. */
    public static boolean isWorthShowing(Folders folders) throws UserError {
        for (Map.Entry<GameSource, GameNotes> game :
                new KnownGames(folders).notes().entrySet()) {
            if (!game.getKey().isBundled()
                    && isListed(game.getValue())
                    && game.getKey().exists()) {
                return true;
            }
        }
        return Optional.ofNullable(folders.chosen().get(Folders.Kind.ROMS))
                .filter(Files::isDirectory)
                .isPresent();
    }

    private static boolean isListed(GameNotes notes) {
        return notes.recency() > 0 || notes.isFavourite();
    }

    private Library start() {
        Threads.daemon("library", this::find).start();
        return this;
    }

    /** Waits a moment for the first games, which spares the eye an empty screen before them. */
    public void awaitFirstGames() {
        try {
            boolean unused = firstReport.await(3 * FIRST_REPORT, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The listener is called on the finding thread. */
    public void onChange(Runnable listener) {
        changed = listener;
    }

    public Optional<Path> place() {
        return Optional.ofNullable(place);
    }

    /** The games so far: the played ones, latest first, then favourites, then the rest by name. It is replaced, not changed. */
    public List<LibraryGame> games() {
        return games;
    }

    /** Whether a game is one of those that were asked for, and not only played or a favourite. */
    public boolean includes(LibraryGame game) {
        return game.isInPlace() || !placeOnly;
    }

    /** The folder that was asked for, if a game is in it. */
    public Optional<Path> folderOf(GameSource game) {
        return place().filter(folder ->
                placeOnly && game.file().startsWith(folder) && !game.file().equals(folder));
    }

    public boolean isLooking() {
        return looking;
    }

    /** Why games may be missing; empty if none are. */
    public String problem() {
        return problem;
    }

    public void toggleFavourite(LibraryGame game, Disk disk) {
        boolean favourite = !game.notes().isFavourite();
        game.setNotes(game.notes().withFavourite(favourite));
        known.note(game.source(), notes -> notes.withFavourite(favourite), disk);
    }

    private void find() {
        try {
            addNoted();
        } catch (UserError e) {
            problem = String.valueOf(e.getMessage());
        }
        if (place != null && Files.isDirectory(place)) {
            walk(place);
            // Opening thousands of zips takes seconds, and nearly all hold the one game that their names say.
            report();
        } else if (place != null) {
            add(place, String.valueOf(place.getFileName()), "");
        }
        while (!zips.isEmpty() && goesOn()) {
            unpack(zips.remove());
        }
        report();
        looking = false;
        changed.run();
        // A search in vain has its code compiled, so that the first keys are nearly as quick as the later ones.
        var query = new Query("qz");
        games.forEach(game -> game.matches(query));
    }

    private void addNoted() throws UserError {
        onlyNoted.put(GameSource.BUNDLED, LibraryGame.of(GameSource.BUNDLED, "", false, GameNotes.NONE));
        notes.putAll(known.notes());
        notes.forEach((source, note) -> {
            if (isListed(note) && source.exists() && isReached(source)) {
                boolean inPlace = place != null && source.file().startsWith(place);
                onlyNoted.put(source, LibraryGame.of(source, "", inPlace, note));
            }
        });
    }

    private boolean isReached(GameSource source) {
        return (source.isBundled() || access.reaches(source.file()))
                && source.patches().stream().allMatch(access::reaches);
    }

    private void walk(Path folder) {
        try {
            if (!new FolderWalk(access, this::add, this::goesOn).walk(folder)) {
                problem = "Only the first " + FolderWalk.MOST_NAMES + " files were looked at. Choose a smaller folder.";
            }
        } catch (IOException e) {
            problem = "The folder cannot be read: " + UserFiles.reason(e) + ".";
        }
    }

    private void add(Path file, String name, String folder) {
        var source = new GameSource(file, "", List.of());
        var game = new LibraryGame(source, name, folder, true, takeNotes(source));
        found.add(game);
        if (name.regionMatches(true, name.length() - ZIP.length(), ZIP, 0, ZIP.length()) || file.equals(place)) {
            zips.add(new Zip(game, folder));
        }
    }

    private GameNotes takeNotes(GameSource source) {
        news = true;
        GameNotes taken = notes.isEmpty() ? null : notes.get(source);
        if (taken == null) {
            return GameNotes.NONE;
        }
        onlyNoted.remove(source);
        return taken;
    }

    /** A zip with several ROMs gives way to them, and one with none goes. */
    private void unpack(Zip zip) {
        Path file = zip.game.source().file();
        try {
            List<String> entries = Rom.choices(file);
            if (entries.size() == 1 || found.size() + entries.size() > FolderWalk.MOST_NAMES) {
                return;
            }
            news = true;
            unpacked.add(zip.game);
            for (String entry : entries) {
                var source = new GameSource(file, entry, List.of());
                found.add(LibraryGame.of(source, zip.folder, true, takeNotes(source)));
            }
        } catch (UserError | IllegalArgumentException e) {
            // It stays in the list, where its picture's place says what is wrong.
        }
    }

    private boolean goesOn() {
        if (System.nanoTime() - reportedAt > silence) {
            silence = Math.min(2 * silence, LONGEST_SILENCE);
            report();
        }
        return !closed;
    }

    private void report() {
        if (news && !closed) {
            news = false;
            if (!unpacked.isEmpty()) {
                found.removeAll(unpacked);
                unpacked.clear();
            }
            List<LibraryGame> all = new ArrayList<>(found);
            all.addAll(onlyNoted.values());
            Collections.sort(all);
            List<LibraryGame> ordered = new ArrayList<>(all.size());
            List<LibraryGame> rest = new ArrayList<>(all.size());
            all.forEach(game -> (isListed(game.notes()) ? ordered : rest).add(game));
            ordered.sort((one, other) ->
                    Long.compare(other.notes().recency(), one.notes().recency()));
            ordered.addAll(rest);
            games = ordered;
            firstReport.countDown();
            changed.run();
        }
        reportedAt = System.nanoTime();
    }

    @Override
    public void close() {
        closed = true;
    }
}
