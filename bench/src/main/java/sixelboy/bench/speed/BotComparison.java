package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;

/** The tables of a bot's loop on our core beside Gambatte, on one thread and on all. */
final class BotComparison {
    /** Enough for a side that does not wait for an optimising compiler. */
    private static final int FEW_EPISODES = 6;

    private record Speeds(double gambatte, double plain, double launched) {
        void print(String name) {
            System.out.printf(
                    "| %s | %,.0f | %,.0f | %.2f | %,.0f | %.2f |%n",
                    name, gambatte, plain, plain / gambatte, launched, launched / gambatte);
        }
    }

    private BotComparison() {}

    static void print(List<Path> roms) throws IOException, InterruptedException, UserError {
        Peer gambatte = Peer.gambatte();
        for (int threads : new TreeSet<>(List.of(1, Runtime.getRuntime().availableProcessors()))) {
            System.out.printf(
                    "%n| Steps per CPU second, %s | Gambatte | No options | Times | As launched | Times |%n",
                    Wording.count(threads, "thread"));
            System.out.println("| --- | ---: | ---: | ---: | ---: | ---: |");
            List<Speeds> rows = new ArrayList<>();
            for (Path rom : roms) {
                Speeds speeds = measure(gambatte, rom, threads);
                speeds.print(Workloads.name(rom));
                rows.add(speeds);
            }
            new Speeds(
                            Statistics.geometricMean(rows, Speeds::gambatte),
                            Statistics.geometricMean(rows, Speeds::plain),
                            Statistics.geometricMean(rows, Speeds::launched))
                    .print("Geometric mean");
        }
    }

    /** A libretro core is one console to a process, so Gambatte has a process for each of our threads. */
    private static Speeds measure(Peer gambatte, Path rom, int threads)
            throws IOException, InterruptedException, UserError {
        byte[] buttons = BotCommand.buttons(rom);
        double theirs = BotCommand.sumOfAll(
                threads, () -> gambatte.run(buttons, rom, Workloads.WARMUP, BotCommand.FRAMES_PER_STEP, FEW_EPISODES));
        List<String> arguments = new ArrayList<>(List.of("bot", rom.toString(), "--threads=" + threads));
        double plain = speedOf(Subprocess.plain(arguments));
        arguments.add("--episodes=" + FEW_EPISODES);
        return new Speeds(theirs, plain, speedOf(Subprocess.asLaunched(arguments)));
    }

    private static double speedOf(List<String> command) throws IOException, InterruptedException, UserError {
        return Subprocess.numbers(Subprocess.run(command, new byte[0]))[0];
    }
}
