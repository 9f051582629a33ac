package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sixelboy.app.shared.UserError;

/** The table of our core beside Gambatte. */
final class CoreComparison {
    /** Each figure is the best of this many runs: in a process each, but for the warm ones, which share a JVM. */
    private static final int RUNS = 8;

    private record Speeds(double gambatte, double launched, double warm) {
        void print(String name) {
            System.out.printf(
                    "| %s | %,.0f | %,.0f | %,.0f | %.2f | %.2f |%n",
                    name, gambatte, launched, warm, launched / gambatte, warm / gambatte);
        }
    }

    private CoreComparison() {}

    static void print(List<Path> roms) throws IOException, InterruptedException, UserError {
        Peer gambatte = Peer.gambatte();
        System.out.println(
                "| Frames per CPU second | Gambatte | As launched | Warm | As launched / Gambatte | Warm / Gambatte |");
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: |");
        List<Speeds> benchmark = new ArrayList<>();
        for (Path rom : roms) {
            Speeds speeds = measure(gambatte, rom);
            boolean counts = Workloads.isBenchmarkGame(Workloads.name(rom));
            speeds.print(Workloads.name(rom) + (counts ? " *" : ""));
            if (counts) {
                benchmark.add(speeds);
            }
        }
        if (benchmark.size() > 1) {
            new Speeds(
                            Statistics.geometricMean(benchmark, Speeds::gambatte),
                            Statistics.geometricMean(benchmark, Speeds::launched),
                            Statistics.geometricMean(benchmark, Speeds::warm))
                    .print("Geometric mean of *");
        }
    }

    private static Speeds measure(Peer gambatte, Path rom) throws IOException, InterruptedException, UserError {
        List<String> arguments = new ArrayList<>(List.of("core", rom.toString()));
        if (Files.exists(Workloads.scriptOf(rom))) {
            arguments.add("--input=" + Workloads.scriptOf(rom));
        }

        byte[] buttons = PlayedGame.of(rom, null).buttons(Workloads.FRAMES);
        double theirs = 0;
        double launched = 0;
        for (int run = 0; run < RUNS; run++) {
            launched = Math.max(
                    launched, Subprocess.numbers(Subprocess.run(Subprocess.asLaunched(arguments), new byte[0]))[0]);
            theirs = Math.max(theirs, gambatte.run(buttons, rom, Workloads.WARMUP)[0]);
        }
        arguments.add("--rounds=" + RUNS);
        // As "bench/run core" does. The rounds would otherwise be over before the optimising compiler is done.
        double[] warm = Subprocess.bench(arguments, "-Xbatch");
        return new Speeds(theirs, launched, Arrays.stream(warm).max().orElseThrow());
    }
}
