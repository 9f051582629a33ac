package sixelboy.app.play.storage;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.AtomicFile;
import sixelboy.app.shared.files.Notices;
import sixelboy.app.shared.files.UserFiles;

/** Where one game's battery save is read from and written to. After {@link #find}, only the disk thread uses it. */
final class SaveFile {
    /** Eight times the largest cartridge RAM. */
    static final int MAX_BYTES = 1 << 20;

    /** The coarsest file times in use are FAT's. */
    private static final long TIME_STEP_MILLIS = 2000;

    /** A file that this save may be written to. */
    private static final class Place {
        private final AtomicFile file;

        /** As we last read or wrote it; anything else there is another program's work. */
        private byte @Nullable [] known;

        /** Set while its contents must be copied before they are replaced. */
        private boolean needsBackup;

        Place(Path path) {
            file = new AtomicFile(path);
        }

        Path path() {
            return file.path();
        }
    }

    private final Notices notices;
    private final Path backups;
    private final Path lockFile;
    private final GameFiles files;

    private final ProcessLock lock = new ProcessLock();
    private Place usual;

    /** In the data folder, for when the usual place cannot be written. */
    private Place spare;

    private Place current;
    private byte[] startingRam = {};
    private boolean spareAnnounced;
    private @Nullable Path imported;

    SaveFile(GameFiles files, Notices notices) {
        this.notices = notices;
        Path data = files.folders().data();
        this.files = files;
        usual = new Place(files.save());
        spare = spareOf(usual);
        current = usual;
        backups = data.resolve("backups").resolve(key(files.save()));
        lockFile = data.resolve("locks").resolve(key(files.save()));
    }

    private Place spareOf(Place place) {
        return new Place(spareOf(place.path(), files.folders()));
    }

    static Path spareOf(Path save, Folders folders) {
        return folders.data().resolve("saves").resolve(key(save) + ".sav");
    }

    /** Tells apart saves of the same name in different folders. */
    private static String key(Path save) {
        Path folder = save.resolveSibling("");
        return UserFiles.withoutExtension(SaveBackups.shortName(save)) + "-"
                + Integer.toHexString(folder.toString().hashCode());
    }

    /** The save to start from, if there is one. */
    byte @Nullable [] find() throws UserError {
        if (files.formerSave().isPresent()) {
            bringAlong(spareOf(files.formerSave().get(), files.folders()));
        }
        usual.known = read(usual.path());
        spare.known = read(spare.path());
        if (spare.known != null && isNewer(spare.path(), usual.path())) {
            current = spare;
        }
        Place loser = current == usual ? spare : usual;
        loser.needsBackup = loser.known != null;
        if (current.known != null) {
            return current.known;
        }
        for (Path other : files.imports()) {
            byte[] save = read(other);
            if (save != null) {
                imported = other;
                return save;
            }
        }
        return null;
    }

    /** Moving a game out of a read-only folder is the usual cure for one, so its spare save has to follow. */
    private void bringAlong(Path formerSpare) throws UserError {
        try {
            if (Files.exists(formerSpare) && !Files.exists(spare.path())) {
                Files.move(formerSpare, spare.path());
                makeSpareTheNewer();
            }
        } catch (IOException e) {
            throw UserFiles.cannot("move", formerSpare, e);
        }
    }

    /** Playing on without a save that exists would soon put a new game in its place. */
    private static byte @Nullable [] read(Path save) throws UserError {
        try {
            return new AtomicFile(save).read(MAX_BYTES);
        } catch (IOException e) {
            throw new UserError("The save %s cannot be read: %s. Mend that, or move it away to start a new game."
                    .formatted(save, UserFiles.reason(e)));
        }
    }

    private static boolean isNewer(Path file, Path other) {
        return FileNames.modified(file) > FileNames.modified(other);
    }

    /** Takes the RAM that the game begins with, and warns now of trouble that the first write would meet. */
    void start(byte[] ram) throws IOException {
        startingRam = ram;
        if (imported != null) {
            notices.info("Loaded " + imported.getFileName() + "; saving to " + usual.path());
        }
        if (lock.join(lockFile)) {
            notices.warn("This game is already running. The copy that saves first keeps "
                    + usual.path().getFileName() + "; the other saves to a new file.");
        }
        if (!usual.file.isWritable()) {
            announceSpare("it is read-only");
        }
    }

    /** Has the save on disk copied before it is next replaced. */
    void requireBackup() {
        current.needsBackup = current.known != null;
    }

    /** Leaves the save as it is from now on, and writes to a numbered file beside it. */
    void stepAside() {
        Path stem = FileNames.withoutExtension(usual.path());
        // A new file under the usual name would hide a save that is imported for want of one.
        boolean hides = imported != null;
        imported = null;
        for (int copy = 2; (hides && copy == 2) || Files.exists(usual.path()) || Files.exists(spare.path()); copy++) {
            usual = new Place(FileNames.append(stem, " (" + copy + ").sav"));
            spare = spareOf(usual);
        }
        current = usual;
    }

    /** Writes the save to the usual place or else the spare one, and throws if neither takes it. */
    void write(byte[] save) throws IOException {
        try (FileLock unused = lock.awaitTurn()) {
            if (!Arrays.equals(save, current.known) || !Files.exists(current.path())) {
                writeSomewhere(save);
            }
        }
    }

    /** Writes a save that holds nothing new but the time, which is not worth a warning or a second file. */
    void refresh(byte[] save) {
        try (FileLock unused = lock.awaitTurn()) {
            if (isAsKnown(usual) && isAsKnown(spare)) {
                replace(current, save);
            }
        } catch (IOException e) {
            // The clock is worked out from the older stamp instead.
        }
    }

    private void writeSomewhere(byte[] save) throws IOException {
        try {
            giveWayToOtherWriters();
            replace(usual, save);
        } catch (IOException e) {
            writeSpare(save);
            announceSpare(UserFiles.reason(e));
            return;
        }
        current = usual;
        spareAnnounced = false;
        if (spare.known != null) {
            backUp(spare);
            UserFiles.delete(spare.path());
            spare.known = null;
        }
    }

    private void giveWayToOtherWriters() throws IOException {
        if (isAsKnown(usual) && isAsKnown(spare)) {
            return;
        }
        Path taken = usual.path();
        stepAside();
        notices.warn("Another program or copy of this game has changed %s, so this one now saves to %s"
                .formatted(taken.getFileName(), usual.path()));
    }

    /** Only the RAM counts: a copy that was never played still writes a new time when it ends. */
    private boolean isAsKnown(Place place) throws IOException {
        byte[] now = place.file.read(MAX_BYTES);
        byte[] known = place.known == null ? startingRam : place.known;
        return now == null || Arrays.equals(ram(now), ram(known));
    }

    private byte[] ram(byte[] save) {
        return Arrays.copyOf(save, startingRam.length);
    }

    private void writeSpare(byte[] save) throws IOException {
        replace(spare, save);
        current = spare;
        makeSpareTheNewer();
    }

    /** The newer file is loaded next time, and the usual one may carry a time in the future. */
    private void makeSpareTheNewer() throws IOException {
        if (!isNewer(spare.path(), usual.path())) {
            long later = FileNames.modified(usual.path()) + TIME_STEP_MILLIS;
            Files.setLastModifiedTime(spare.path(), FileTime.fromMillis(later));
        }
    }

    private void announceSpare(String cause) {
        if (!spareAnnounced) {
            spareAnnounced = true;
            notices.warn("Cannot write %s (%s). Saving to %s instead"
                    .formatted(usual.path().getFileName(), cause, spare.path()));
        }
    }

    private void replace(Place place, byte[] save) throws IOException {
        if (place.file.isWritable()) {
            backUp(place);
        }
        place.file.write(save);
        place.known = save;
    }

    private void backUp(Place place) throws IOException {
        if (place.needsBackup && Files.exists(place.path())) {
            notices.warn("The save from before is kept as " + SaveBackups.keep(place.path(), backups));
        }
        place.needsBackup = false;
    }

    /** The last resort, when the game ends and neither place can be written. */
    Path rescue(byte[] save) throws IOException {
        return Files.write(Files.createTempFile("sixelboy-", ".sav"), save);
    }

    Path path() {
        return usual.path();
    }

    void close() {
        lock.close();
    }
}
