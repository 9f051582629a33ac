package sixelboy.app.play.library;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import sixelboy.app.play.settings.Access;
import sixelboy.app.shared.rom.Rom;

/** Finds the ROMs and zips in a folder and in those below it, the nearest first. */
final class FolderWalk {
    /** A walk that was started too high up must end, and its list must fit in a small heap. */
    static final int MOST_NAMES = 200_000;

    /** Their files are no data: reading one can wait for ever. */
    private static final Set<Path> SYSTEM_FOLDERS = Set.of(Path.of("/proc"), Path.of("/sys"), Path.of("/dev"));

    /** Is told of each file. */
    interface Finder {
        /** {@code folder} is the folded names of the folders on the way. */
        void found(Path file, String name, String folder);
    }

    private record Folder(Path path, String words) {}

    private final Access access;
    private final Finder finder;
    private final BooleanSupplier goesOn;
    private final Queue<Folder> waiting = new ArrayDeque<>();
    private final Set<Path> seen = new HashSet<>(SYSTEM_FOLDERS);
    private int names;

    FolderWalk(Access access, Finder finder, BooleanSupplier goesOn) {
        this.access = access;
        this.finder = finder;
        this.goesOn = goesOn;
    }

    /** Walks from a real path, and returns whether it has seen everything. Folders below that cannot be read are left out. */
    boolean walk(Path top) throws IOException {
        seen.add(top);
        look(new Folder(top, ""));
        while (!waiting.isEmpty() && mayGoOn()) {
            try {
                look(waiting.remove());
            } catch (IOException e) {
                // Such as lost+found.
            }
        }
        return names <= MOST_NAMES;
    }

    private boolean mayGoOn() {
        return names <= MOST_NAMES && goesOn.getAsBoolean();
    }

    private void look(Folder folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder.path)) {
            for (Iterator<Path> each = files.iterator(); each.hasNext() && mayGoOn(); names++) {
                take(each.next(), folder);
            }
        } catch (DirectoryIteratorException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private void take(Path file, Folder folder) {
        String name = String.valueOf(file.getFileName());
        if (name.startsWith(".") || !access.reaches(file)) {
            return;
        }
        if (isGame(file, name)) {
            finder.found(file, name, folder.words);
        } else if (Files.isDirectory(file)) {
            try {
                Path real = file.toRealPath();
                if (seen.add(real)) {
                    waiting.add(new Folder(real, folder.words + " " + Query.fold(name)));
                }
            } catch (IOException e) {
                // It has just gone.
            }
        }
    }

    /** Most ROMs are known by their names, which spares a large collection a system call for each. */
    static boolean isGame(Path file, String name) {
        return Rom.mayBeRom(name) || Rom.isRomByContent(file);
    }
}
