package sixelboy.bench.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.bench.speed.Peer;
import sixelboy.bench.speed.PlayedGame;
import sixelboy.bench.speed.Statistics;
import sixelboy.bench.speed.Workloads;

/** Times {@code sixelboy dump} through the launcher beside Gambatte, each as a whole process. */
@Command(name = "dump", description = "Time 'sixelboy dump -o x.png' by the clock, beside Gambatte's whole process.")
public final class DumpBenchmark implements Callable<Integer> {
    private static final List<Integer> LENGTHS = List.of(600, Workloads.FRAMES);

    @Mixin
    HelpOption help = new HelpOption();

    @Option(
            names = "--runs",
            paramLabel = "N",
            converter = Converters.Count.class,
            description = "Take the median of N runs on each side (default: ${DEFAULT-VALUE}).")
    int runs = 11;

    @Parameters(
            paramLabel = "GAME",
            description = "A ROM file or a game of the corpus, played with the NAME.input beside it."
                    + " Default: the six benchmark games, or with no corpus the bundled one.")
    List<String> games = List.of();

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        List<Path> roms = new ArrayList<>();
        for (String game : games) {
            roms.add(Workloads.find(game).toAbsolutePath());
        }
        if (games.isEmpty()) {
            Workloads.games().stream()
                    .filter(rom -> Workloads.isBenchmarkGame(Workloads.name(rom)))
                    .forEach(roms::add);
        }
        if (roms.isEmpty()) {
            roms.add(Workloads.find(Workloads.OWN_GAME));
        }
        Peer gambatte = Peer.gambatte();
        try (var home = new TemporaryHome()) {
            for (int frames : LENGTHS) {
                System.out.printf(
                        "%n| %,d frames, median of %d | Gambatte, ms | Ours, ms | Times as fast |%n", frames, runs);
                System.out.println("| --- | ---: | ---: | ---: |");
                double[] ratios = new double[roms.size()];
                for (int row = 0; row < ratios.length; row++) {
                    ratios[row] = compare(roms.get(row), frames, gambatte, home);
                }
                System.out.printf("| Geometric mean | | | %.2f |%n", Statistics.geometricMean(ratios));
            }
        }
        return Commands.FINE;
    }

    private double compare(Path rom, int frames, Peer gambatte, TemporaryHome home)
            throws IOException, InterruptedException, UserError {
        ProcessBuilder dump = home.sixelboy("dump", rom.toString(), "--frames=" + frames, "-o", "x.png");
        if (Files.exists(Workloads.scriptOf(rom))) {
            dump.command().add("--input=" + Workloads.scriptOf(rom));
        }
        Path buttons = Files.write(
                home.folder().resolve("buttons"), PlayedGame.of(rom, null).buttons(frames));
        ProcessBuilder peer = new ProcessBuilder(gambatte.command(rom, 0)).redirectInput(buttons.toFile());
        double[] ours = new double[runs];
        double[] theirs = new double[runs];
        // In turns, so that a change in the machine's load falls on both alike.
        for (int run = 0; run < runs; run++) {
            ours[run] = StartBenchmark.millisToEnd(dump);
            theirs[run] = StartBenchmark.millisToEnd(peer);
        }
        double ourMillis = Statistics.median(ours);
        double theirMillis = Statistics.median(theirs);
        System.out.printf(
                "| %s | %,.0f | %,.0f | %.2f |%n",
                Workloads.name(rom), theirMillis, ourMillis, theirMillis / ourMillis);
        return theirMillis / ourMillis;
    }
}
