package sixelboy.bench.play;

import static sixelboy.bench.speed.Statistics.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.bench.speed.Subprocess;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;

/** Times short runs as whole processes, through the launcher. */
@Command(
        name = "start",
        description = "Time the first picture, a 600-frame test and a suite of 100, beside an empty Java program.")
public final class StartBenchmark implements Callable<Integer> {
    private static final int ROUNDS = 11;
    private static final int FRAMES = 600;
    private static final int CASES = 100;
    private static final long PATIENCE_MILLIS = 30_000;

    @Mixin
    HelpOption help = new HelpOption();

    @Parameters(arity = "0..1", paramLabel = "ROM", description = "Default: the bundled game.")
    Path rom = Project.file("roms/afterglow.gb");

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        try (var home = new TemporaryHome()) {
            String game = String.valueOf(home.copy(rom).getFileName());
            ProcessBuilder emptyProgram = emptyProgram(home.folder());
            writeSuites(home, game);
            var empty = new double[ROUNDS];
            var picture = new double[ROUNDS];
            var test = new double[ROUNDS];
            var apart = new double[ROUNDS];
            var partingLate = new double[ROUNDS];
            var alike = new double[ROUNDS];
            // In turns, so that a change in the machine's load falls on all alike.
            for (int round = 0; round < ROUNDS; round++) {
                empty[round] = millisToEnd(emptyProgram);
                picture[round] = millisToPicture(home.sixelboy(game));
                test[round] =
                        millisToEnd(home.sixelboy("test", game, "--frames=" + FRAMES, "--expect=" + FRAMES + ".png"));
                apart[round] = millisToEnd(home.sixelboy("test", "apart.toml"));
                partingLate[round] = millisToEnd(home.sixelboy("test", "late.toml"));
                alike[round] = millisToEnd(home.sixelboy("test", "alike.toml"));
            }
            System.out.printf("| Median of %d, JDK %s | ms | Ratio |%n", ROUNDS, System.getProperty("java.version"));
            System.out.println("| --- | ---: | --- |");
            System.out.printf("| An empty Java program | %,.0f | |%n", median(empty));
            printRow("Start to first picture", picture, empty, "the empty program");
            printRow("A test of " + FRAMES + " frames", test, empty, "the empty program");
            printRow("A suite of " + CASES + " whose inputs differ from the start", apart, test, "one test");
            printRow("A suite of " + CASES + " whose inputs differ at the end", partingLate, test, "one test");
            printRow("A suite of " + CASES + " with no input", alike, test, "one test");
        }
        return Commands.FINE;
    }

    private static ProcessBuilder emptyProgram(Path folder) throws IOException {
        Path source = folder.resolve("Empty.java");
        Files.writeString(source, "class Empty { public static void main(String[] args) {} }");
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString());
        return new ProcessBuilder(Subprocess.JAVA, "-cp", folder.toString(), "Empty");
    }

    /** Suites of cases around {@link #FRAMES} long. Cases share a run for as long as their inputs are the same. */
    private static void writeSuites(TemporaryHome home, String game)
            throws IOException, InterruptedException, UserError {
        var apart = new StringBuilder("rom = '''" + game + "'''\n");
        var late = new StringBuilder(apart);
        var alike = new StringBuilder(apart);
        for (int number = 0; number < CASES; number++) {
            int frames = FRAMES - CASES / 2 + number;
            String test = "[[case]]\nname = '%1$d'\nframes = %1$d\nexpect = '%2$s%1$d.png'\n";
            String input = "input = '%2$s%1$d.input'\n";
            String early = "%d +a\n%d -a".formatted(number % 10, 10 + number / 10);
            Files.writeString(home.folder().resolve("apart" + frames + ".input"), early);
            Files.writeString(home.folder().resolve(frames + ".input"), frames + " +a");
            apart.append((test + input).formatted(frames, "apart"));
            late.append((test + input).formatted(frames, ""));
            alike.append(test.formatted(frames, ""));
        }
        Files.writeString(home.folder().resolve("apart.toml"), apart);
        Files.writeString(home.folder().resolve("late.toml"), late);
        Files.writeString(home.folder().resolve("alike.toml"), alike);
        millisToEnd(home.sixelboy("test", "apart.toml", "--update"));
        millisToEnd(home.sixelboy("test", "alike.toml", "--update"));
    }

    static double millisToEnd(ProcessBuilder program) throws IOException, InterruptedException, UserError {
        long start = System.nanoTime();
        Finished run = Finished.run(program);
        if (run.status() != 0) {
            throw new UserError(String.join(" ", program.command()) + " failed: "
                    + run.err().strip());
        }
        return millisSince(start);
    }

    /** Includes making the pseudo-terminal, which a player already has. */
    private static double millisToPicture(ProcessBuilder program) throws IOException, InterruptedException, UserError {
        long start = System.nanoTime();
        try (var pty = new Pty(Profile.XTERM, 133, 47, program)) {
            while (pty.terminal().images() == 0) {
                if (millisSince(start) > PATIENCE_MILLIS) {
                    throw new UserError(
                            "No picture came: " + pty.terminal().shellText().strip());
                }
                TimeUnit.MILLISECONDS.sleep(1);
            }
            return millisSince(start);
        }
    }

    private static void printRow(String name, double[] millis, double[] yardstick, String yardstickName) {
        System.out.printf(
                "| %s | %,.0f | %.1f times %s |%n",
                name, median(millis), median(millis) / median(yardstick), yardstickName);
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }
}
