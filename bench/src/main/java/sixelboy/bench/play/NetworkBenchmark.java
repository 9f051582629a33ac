package sixelboy.bench.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
import sixelboy.testkit.TcpRelay;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;

/** Measures a link across a network as two players meet it. */
@Command(
        name = "network",
        description = {
            "Play a game twice through the launcher, on modelled terminals, linked through a relay on loopback.",
            "After their scripts both players press buttons at random. Prints each side's --stats. Linux only."
        })
public final class NetworkBenchmark implements Callable<Integer> {
    private static final List<String> MASHED = List.of("up", "down", "left", "right", "a", "b");
    private static final Pattern PORT = Pattern.compile("127.0.0.1:(\\d+)\\.");

    private static final int FRAMES_TO_LINK = 500;

    @Mixin
    HelpOption help = new HelpOption();

    @Parameters(paramLabel = "ROM")
    @SuppressWarnings("NullAway.Init")
    Path rom;

    @Option(names = "--input", paramLabel = "FILE", description = "The host's input script.")
    @Nullable
    Path input;

    @Option(names = "--link-input", paramLabel = "FILE", description = "The joining player's.")
    @Nullable
    Path linkInput;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Default: ${DEFAULT-VALUE}.")
    int seconds = 600;

    @Option(
            names = "--round-trip",
            paramLabel = "MS",
            converter = Converters.Clocks.class,
            description = "Default: ${DEFAULT-VALUE}.")
    int roundTrip = 100;

    @Option(
            names = "--jitter",
            paramLabel = "MS",
            converter = Converters.Clocks.class,
            description = "Each way takes up to this much more or less. Default: ${DEFAULT-VALUE}.")
    int jitter = 20;

    @Override
    public Integer call() throws UserError, IOException, InterruptedException {
        try (var hostsHome = new TemporaryHome();
                var joinersHome = new TemporaryHome();
                Pty host = play(hostsHome, input, 1, "--host=0")) {
            Matcher port = Await.value(
                    "the host",
                    () -> Optional.of(PORT.matcher(host.terminal().shellText())).filter(Matcher::find));
            try (var relay = new TcpRelay(Integer.parseInt(port.group(1)), roundTrip, jitter);
                    Pty joiner = play(joinersHome, linkInput, 2, "--join=" + relay.port())) {
                Await.until("the link", () -> joiner.terminal().shows("Linked"));
                TimeUnit.SECONDS.sleep(seconds);
                host.type("\003");
                joiner.type("\003");
                host.awaitExit();
                joiner.awaitExit();
                System.out.printf("%d bytes a second, both ways together%n", relay.overheard().length / seconds);
            }
            System.out.print("Host: " + Files.readString(hostsHome.folder().resolve("report")));
            System.out.print("Joiner: " + Files.readString(joinersHome.folder().resolve("report")));
        }
        return Commands.FINE;
    }

    private Pty play(TemporaryHome home, @Nullable Path script, int seed, String role) throws UserError, IOException {
        Path mashing = Files.writeString(home.folder().resolve("played.input"), mashing(script, new Random(seed)));
        ProcessBuilder program = home.sixelboy(
                home.copy(rom).toString(), role, "--code=bench", "--input=" + mashing, "--scale=2", "--stats");
        program.command().addAll(0, List.of("sh", "-c", "exec \"$@\" 2>report", "sh"));
        return new Pty(Profile.FOOT, 100, 30, program);
    }

    /** The script, and after its last line about four presses a second. */
    private String mashing(@Nullable Path script, Random random) throws IOException {
        List<String> lines = new ArrayList<>(script == null ? List.of() : Files.readAllLines(script));
        int frame = FRAMES_TO_LINK
                + lines.stream()
                        .filter(line -> line.matches("\\d+ .*"))
                        .mapToInt(line -> Integer.parseInt(line.replaceAll(" .*", "")))
                        .max()
                        .orElse(0);
        while (frame < 60 * seconds) {
            String button = MASHED.get(random.nextInt(MASHED.size()));
            lines.add(frame + " +" + button);
            frame += 3 + random.nextInt(10);
            lines.add(frame + " -" + button);
            frame += 3 + random.nextInt(10);
        }
        return String.join("\n", lines) + "\n";
    }
}
