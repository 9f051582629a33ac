package sixelboy.app.play.debugger;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;

/** Finds a program's C files, of which its .cdb gives only the last part of the name. */
final class SourceFiles {
    private static final int MOST_BYTES = 4 << 20;
    private static final int DEEPEST = 3;
    private static final int MOST_FOLDERS = 500;

    private final Path romFolder;
    private final Map<String, List<String>> read = new HashMap<>();

    SourceFiles(Path rom) {
        romFolder = rom.toAbsolutePath().normalize().resolveSibling("");
    }

    /** Empty if the file is not found. */
    List<String> linesOf(String name) {
        return read.computeIfAbsent(name, this::find);
    }

    /** Builds mostly put the ROM beside the sources, or in a folder that is beside theirs. */
    private List<String> find(String name) {
        List<File> folders = Stream.of(romFolder, Path.of("").toAbsolutePath(), romFolder.resolveSibling(""))
                .map(Path::toFile)
                .distinct()
                .toList();
        for (int depth = 0; depth <= DEEPEST; depth++) {
            for (File folder : folders) {
                if (new File(folder, name).isFile()) {
                    return lines(new File(folder, name).toPath());
                }
            }
            folders = folders.stream()
                    .flatMap(folder -> Arrays.stream(Objects.requireNonNullElse(folder.listFiles(), new File[0])))
                    .filter(file -> !file.getName().startsWith(".") && file.isDirectory())
                    .limit(MOST_FOLDERS)
                    .toList();
        }
        return List.of();
    }

    private static List<String> lines(Path file) {
        try {
            return UserFiles.readText(file, "a source file", MOST_BYTES)
                    .replace("\t", "    ")
                    .lines()
                    .toList();
        } catch (UserError e) {
            return List.of();
        }
    }
}
