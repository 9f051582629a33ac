package sixelboy.app.play.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.List;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.AtomicFile;
import sixelboy.app.shared.files.UserFiles;

/**
 * The list of the games that have been played. It lets a game keep its files when its ROM is rebuilt or moved, and
 * keeps different games from sharing a save.
 */
final class KnownGames {
    private static final String HEADER = "# Sixelboy games, version 1";
    private static final int MAX_BYTES = 16 << 20;

    private final AtomicFile file;
    private final Path lockFile;

    KnownGames(Folders folders) {
        file = new AtomicFile(folders.data().resolve("games.txt"));
        lockFile = folders.data().resolve("locks/games");
    }

    /** Playing on without a list that exists could hand a game another's save. */
    List<KnownGame> read() throws UserError {
        try {
            byte[] bytes = file.read(MAX_BYTES);
            return new String(bytes == null ? new byte[0] : bytes, UTF_8)
                    .lines()
                    .flatMap(line -> KnownGame.parse(line).stream())
                    .toList();
        } catch (IOException e) {
            throw UserFiles.cannot("read", file.path(), e);
        }
    }

    /** Writes one game's line into the list as it is by now, in place of those of its file and of where it came from. */
    void store(KnownGame game) throws IOException, UserError {
        try (var lock = new ProcessLock()) {
            lock.join(lockFile);
            try (FileLock unused = lock.awaitTurn()) {
                var text = new StringBuilder(HEADER).append('\n');
                for (KnownGame other : read()) {
                    if (!other.isSameAs(game) && !(other.history().equals(game.history()) && other.isGone())) {
                        text.append(other.line()).append('\n');
                    }
                }
                file.write(text.append(game.line()).append('\n').toString().getBytes(UTF_8));
            }
        }
    }
}
