package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Project;

/** The games and clips that are measured: our own game, and those of the corpus where it is there. */
public final class Workloads {
    public static final String OWN_GAME = "afterglow";

    /** The length of the games' input scripts, and the part of it that is mostly menus. */
    public static final int FRAMES = 3600;

    public static final int WARMUP = 1200;

    private static final Set<String> BENCHMARK_GAMES =
            Set.of("renegade-rush", "shock-lobster", "tobu-tobu-girl", "tobu-tobu-girl-dx", "rebound", "ucity");

    private Workloads() {}

    public static List<Path> games() throws IOException {
        List<Path> games = new ArrayList<>(inCorpus("games"));
        games.addAll(inCorpus("slow"));
        games.add(Corpus.file("conformance/blargg/cpu_instrs.gb"));
        games.add(Project.file("roms/" + OWN_GAME + ".gb"));
        games.removeIf(file -> !Files.exists(file) || !Rom.mayBeRom(file.toString()));
        return games;
    }

    /** Without the corpus, our own game stands in for them. */
    static List<Path> benchmarkGames() throws IOException, UserError {
        List<Path> games =
                games().stream().filter(rom -> isBenchmarkGame(name(rom))).toList();
        return games.isEmpty() ? List.of(find(OWN_GAME)) : games;
    }

    public static List<Path> clips() throws IOException {
        return inCorpus("clips").stream().filter(Workloads::isClip).toList();
    }

    /** The game or clip of that name, or else the file. */
    public static Path find(String name) throws IOException, UserError {
        Path found = Stream.concat(games().stream(), clips().stream())
                .filter(file -> name(file).equals(name))
                .findFirst()
                .orElse(Path.of(name));
        if (!Files.isRegularFile(found)) {
            throw new UserError("'%s' is no file, nor a game or clip in %s.".formatted(name, Corpus.file("")));
        }
        return found;
    }

    public static boolean isBenchmarkGame(String name) {
        return BENCHMARK_GAMES.contains(name);
    }

    static boolean isClip(Path file) {
        return file.toString().endsWith(".rgb.gz");
    }

    static boolean isPicture(Path file) {
        return file.toString().endsWith(".png");
    }

    public static String name(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(\\.rgb)?\\.[^.]*$", "");
    }

    /** Where a ROM's input script is, if it has one. */
    public static Path scriptOf(Path rom) {
        return rom.resolveSibling(name(rom).equals(OWN_GAME) ? "flight.input" : name(rom) + ".input");
    }

    private static List<Path> inCorpus(String folder) throws IOException {
        if (!Files.isDirectory(Corpus.file(folder))) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(Corpus.file(folder))) {
            return files.sorted().toList();
        }
    }
}
