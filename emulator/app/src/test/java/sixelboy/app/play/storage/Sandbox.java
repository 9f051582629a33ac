package sixelboy.app.play.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.shared.files.Disk;
import sixelboy.app.shared.files.Notices;

/** A home folder of the test's own, a disk thread, and what the player would be told. */
public abstract class Sandbox implements Notices {
    protected final List<String> infos = new CopyOnWriteArrayList<>();
    protected final List<String> warnings = new CopyOnWriteArrayList<>();
    protected final Disk disk = new Disk(this);
    protected Path home;
    protected Folders folders;

    @BeforeEach
    void moveIn(@TempDir Path folder) {
        home = folder;
        folders = Folders.of("Linux", Map.of("HOME", home.toString()));
    }

    @AfterEach
    void stopDisk() {
        disk.close();
    }

    @Override
    public void info(String message) {
        infos.add(message);
    }

    @Override
    public void decline(String message) {
        info(message);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    /** Every file in the home folder with this ending, numbered ones in order. */
    protected List<Path> filesEnding(String ending) throws IOException {
        disk.drain();
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted(Comparator.comparingInt(
                                    (Path file) -> file.toString().length())
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        }
    }
}
