package sixelboy.app.play.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sixelboy.app.shared.files.AtomicFile;
import sixelboy.app.shared.files.Disk;

/** The ROM files that were played last, the latest first. */
public final class RecentGames {
    private static final String HEADER = "# Sixelboy recent games, version 1";
    private static final int MOST = 20;
    private static final int MAX_BYTES = 1 << 17;

    private final AtomicFile file;

    public RecentGames(Folders folders) {
        file = new AtomicFile(folders.data().resolve("recent.txt"));
    }

    /** Those that are there now. This reads the disk. */
    public List<Path> list() {
        return read().stream().filter(Files::isRegularFile).toList();
    }

    /** Puts a ROM first. One on a drive that is unplugged keeps its place. */
    public void add(Path rom, Disk disk) {
        disk.submit("Cannot update the recent games", () -> {
            List<Path> games = read();
            Path latest = rom.toAbsolutePath().normalize();
            games.remove(latest);
            games.add(0, latest);
            var text = new StringBuilder(HEADER).append('\n');
            games.stream().limit(MOST).forEach(game -> text.append(game).append('\n'));
            file.write(text.toString().getBytes(UTF_8));
        });
    }

    private List<Path> read() {
        List<Path> games = new ArrayList<>();
        try {
            byte[] bytes = file.read(MAX_BYTES);
            if (bytes != null) {
                new String(bytes, UTF_8)
                        .lines()
                        .map(Path::of)
                        .filter(Path::isAbsolute)
                        .forEach(games::add);
            }
        } catch (IOException | InvalidPathException e) {
            // The list is only a convenience: what cannot be read is forgotten.
        }
        return games;
    }
}
