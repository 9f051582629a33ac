package sixelboy.bench.play;

import static sixelboy.bench.speed.Statistics.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.ModelTerminal;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;

/** Times the library of a large collection as a whole process, through the launcher, on a modelled terminal. */
@Command(name = "library", description = "Time the library's first screen and its keys, with 20,000 ROMs.")
public final class LibraryBenchmark implements Callable<Integer> {
    private static final int ROMS = 20_000;
    private static final int FOLDERS = 40;

    /** The rest are hard links to these, which saves 600 MB. */
    private static final int DIFFERENT_ROMS = 200;

    private static final int ROUNDS = 7;
    private static final long PATIENCE_MILLIS = 30_000;
    private static final String TYPED = "star-quest-12";
    private static final int TITLE_END = 0x13E;
    private static final List<String> WORDS = List.of(
            "Amber", "Battle", "Castle", "Dragon", "Ember", "Forest", "Galaxy", "Harbour", "Island", "Jungle", "Knight",
            "Legend", "Moth", "Night", "Ocean", "Pinball", "Quest", "Racer", "Star", "Tower");

    private record Round(
            double firstScreen, double allFound, double firstPicture, double usualKey, double slowestKey) {}

    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        try (var home = new TemporaryHome()) {
            collect(home.folder().resolve("roms"));
            List<Round> cold = new ArrayList<>();
            List<Round> cached = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                ProcessBuilder program = home.sixelboy("roms");
                program.environment()
                        .put(
                                "XDG_CACHE_HOME",
                                home.folder().resolve("cache" + round).toString());
                cold.add(run(program));
                cached.add(run(program));
            }
            System.out.printf(
                    "| %,d ROMs, median of %d, JDK %s | No cache, ms | Cached, ms |%n",
                    ROMS, ROUNDS, System.getProperty("java.version"));
            System.out.println("| --- | ---: | ---: |");
            printRow("First screen of games", cold, cached, Round::firstScreen);
            printRow("All games found", cold, cached, Round::allFound);
            printRow("First picture", cold, cached, Round::firstPicture);
            printRow("A key, to its answer on the screen", cold, cached, Round::usualKey);
            printRow("The slowest key of a run", cold, cached, Round::slowestKey);
        }
        return Commands.FINE;
    }

    private static void collect(Path top) throws IOException {
        var random = new Random(1);
        byte[] rom = Files.readAllBytes(Project.file("roms/afterglow.gb"));
        List<Path> originals = new ArrayList<>();
        for (int number = 0; number < ROMS; number++) {
            Path folder = Files.createDirectories(top.resolve("set " + number % FOLDERS));
            Supplier<String> word = () -> WORDS.get(random.nextInt(WORDS.size()));
            Path file = folder.resolve("%s %s - %s of the %s %d (USA, Europe).gbc"
                    .formatted(word.get(), word.get(), word.get(), word.get(), number));
            if (number < DIFFERENT_ROMS) {
                rom[TITLE_END] = (byte) number;
                originals.add(Files.write(file, rom));
            } else {
                Files.createLink(file, originals.get(number % DIFFERENT_ROMS));
            }
        }
    }

    /** Includes making the pseudo-terminal, which a player already has. Keys are typed while pictures are being made. */
    private static Round run(ProcessBuilder program) throws IOException, UserError {
        long start = System.nanoTime();
        try (var pty = new Pty(Profile.XTERM, 120, 30, program)) {
            ModelTerminal terminal = pty.terminal();
            double firstScreen = await(terminal, start, () -> terminal.shows("Europe"));
            double allFound = await(terminal, start, () -> terminal.shows(ROMS + " games ─"));
            double firstPicture = await(terminal, start, () -> terminal.images() > 0);
            double[] keys = new double[TYPED.length()];
            for (int typed = 1; typed <= TYPED.length(); typed++) {
                String answer = "Find " + TYPED.substring(0, typed);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(60));
                long pressed = System.nanoTime();
                pty.type(TYPED.substring(typed - 1, typed));
                keys[typed - 1] = await(terminal, pressed, () -> terminal.shows(answer));
            }
            return new Round(
                    firstScreen,
                    allFound,
                    firstPicture,
                    median(keys),
                    Arrays.stream(keys).max().orElseThrow());
        }
    }

    /** The milliseconds from a start until the screen is as wanted. It is read only after more has been written. */
    private static double await(ModelTerminal terminal, long start, BooleanSupplier wanted) throws UserError {
        for (long seen = -1; ; LockSupport.parkNanos(TimeUnit.MICROSECONDS.toNanos(300))) {
            long written = terminal.allBytes();
            boolean there = written != seen && wanted.getAsBoolean();
            double millis = (System.nanoTime() - start) / 1e6;
            seen = written;
            if (there) {
                return millis;
            } else if (millis > PATIENCE_MILLIS) {
                throw new UserError(
                        "The library did not answer: " + terminal.shellText().strip());
            }
        }
    }

    private static void printRow(String name, List<Round> cold, List<Round> cached, ToDoubleFunction<Round> figure) {
        System.out.printf(
                "| %s | %,.1f | %,.1f |%n",
                name,
                median(cold.stream().mapToDouble(figure).toArray()),
                median(cached.stream().mapToDouble(figure).toArray()));
    }
}
