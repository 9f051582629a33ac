package sixelboy.bench.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.testkit.Await;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;
import sixelboy.testkit.terminal.XDesktop;

/** Measures playing as a player meets it: through the launcher, in a terminal. */
@Command(
        name = "play",
        description = {
            "Play a game at 4x in xterm under Xvfb, with sound (SDL's dummy device) and rewind on.",
            "Prints the frame rate, processor share and memory, then the time from a key to its picture. Linux only."
        })
public final class PlayBenchmark implements Callable<Integer> {
    private static final int PAUSED_SECONDS = 10;
    private static final int SETTLING_SECONDS = 3;
    private static final int KEYS = 400;
    private static final long LOOK_NANOS = TimeUnit.MICROSECONDS.toNanos(100);

    @Mixin
    HelpOption help = new HelpOption();

    @Parameters(arity = "0..1", paramLabel = "ROM", description = "Default: the bundled game.")
    Path rom = Project.file("roms/afterglow.gb");

    @Option(names = "--input", paramLabel = "FILE", description = "An input script.")
    @Nullable
    Path input;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "How long to play; the processor is timed in the second half (default: ${DEFAULT-VALUE}).")
    int seconds = 60;

    @Override
    public Integer call() throws UserError, IOException, InterruptedException {
        try (var home = new TemporaryHome()) {
            playInXterm(home);
            timeKeys(home);
        }
        return Commands.FINE;
    }

    private void playInXterm(TemporaryHome home) throws UserError, IOException, InterruptedException {
        Path report = home.folder().resolve("report");
        ProcessBuilder program = home.sixelboy(home.copy(rom).toString(), "--stats");
        if (input != null) {
            program.command().add("--input=" + input.toAbsolutePath());
        }
        program.command().addAll(0, List.of("sh", "-c", "exec \"$@\" 2>report", "sh"));
        try (var desktop = new XDesktop(home.folder(), 840, 640)) {
            Process xterm = desktop.sixelXterm(133, 47, program).process();
            TimeUnit.MILLISECONDS.sleep(500L * seconds);
            ProcessHandle game = xterm.children()
                    .findFirst()
                    .orElseThrow(() -> new UserError("The game did not start. Try: sixelboy " + rom));
            long halfway = residentMegabytes(game);
            double playing = share(game, 500L * seconds);
            long resident = residentMegabytes(game);
            desktop.tap("p");
            TimeUnit.SECONDS.sleep(SETTLING_SECONDS);
            double paused = share(game, 1000L * PAUSED_SECONDS);
            desktop.tap("ctrl+c");
            xterm.waitFor();
            System.out.print(Files.readString(report));
            System.out.printf("Playing: %.1f%% of a core; %d MB resident, %d halfway%n", playing, resident, halfway);
            System.out.printf("Paused: %.1f%% of a core%n", paused);
        }
    }

    /** The probe draws each press and release in the frame that sees it, and is still otherwise. */
    private static void timeKeys(TemporaryHome home) throws IOException, InterruptedException {
        String probe = Project.file("roms/probes/buttons.gb").toString();
        var random = new Random(1);
        var millis = new double[KEYS];
        try (var pty = new Pty(Profile.FOOT, 133, 47, home.sixelboy(probe, "--scale=4"))) {
            Await.until("the game", () -> pty.terminal().shows("Slot 1"));
            TimeUnit.SECONDS.sleep(1);
            for (int key = 0; key < KEYS; key++) {
                TimeUnit.MICROSECONDS.sleep(50_000 + random.nextInt(17_000));
                int images = pty.terminal().images();
                long start = System.nanoTime();
                pty.type(key % 2 == 0 ? "\033[120u" : "\033[120;1:3u");
                while (pty.terminal().images() == images && System.nanoTime() - start < TimeUnit.SECONDS.toNanos(1)) {
                    LockSupport.parkNanos(LOOK_NANOS);
                }
                millis[key] = (System.nanoTime() - start) / 1e6;
            }
        }
        Arrays.sort(millis);
        System.out.printf(
                "Key to picture: median %.1f ms, 99th percentile %.1f ms (a frame is 16.7)%n",
                millis[KEYS / 2], millis[KEYS * 99 / 100 - 1]);
    }

    /** The percentage of one core that a process takes over the coming time. */
    private static double share(ProcessHandle process, long millis) throws InterruptedException {
        Duration before = process.info().totalCpuDuration().orElseThrow();
        TimeUnit.MILLISECONDS.sleep(millis);
        return 100.0
                * process.info().totalCpuDuration().orElseThrow().minus(before).toMillis()
                / millis;
    }

    private static long residentMegabytes(ProcessHandle process) throws IOException {
        String status = Files.readString(Path.of("/proc", String.valueOf(process.pid()), "status"));
        return Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) * 1024 / 1_000_000;
    }
}
