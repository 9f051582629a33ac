package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sixelboy.app.shared.UserError;

/** The table of a bot's loop on our core beside Gambatte, on one thread and on all. */
final class BotComparison {
    /** Gambatte needs no warming, and is slower. */
    private static final int THEIR_EPISODES = 8;

    private BotComparison() {}

    static void print(List<Path> roms) throws IOException, InterruptedException, UserError {
        Peer gambatte = Peer.gambatte();
        int all = Runtime.getRuntime().availableProcessors();
        System.out.printf(
                "| Steps per CPU second | 1 thread: Gambatte | Sixelboy | Times | %d: Gambatte | Sixelboy | Times |%n",
                all);
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
        List<double[]> rows = new ArrayList<>();
        for (Path rom : roms) {
            double[] row = {theirs(gambatte, rom, 1), ours(rom, 1), theirs(gambatte, rom, all), ours(rom, all)};
            print(Workloads.name(rom), row);
            rows.add(row);
        }
        var means = new double[4];
        Arrays.setAll(
                means,
                column -> Statistics.geometricMean(
                        rows.stream().mapToDouble(row -> row[column]).toArray()));
        print("Geometric mean", means);
    }

    /** A libretro core is one console to a process. */
    private static double theirs(Peer gambatte, Path rom, int processes) throws InterruptedException, UserError {
        byte[] buttons = BotCommand.buttons(rom);
        return BotCommand.sumOfAll(
                processes,
                () -> gambatte.run(buttons, rom, Workloads.WARMUP, BotCommand.FRAMES_PER_STEP, THEIR_EPISODES));
    }

    /** With no options, as a program that uses the library starts. */
    private static double ours(Path rom, int threads) throws IOException, InterruptedException, UserError {
        List<String> command = Subprocess.plain(List.of("bot", rom.toString(), "--threads=" + threads));
        return Subprocess.numbers(Subprocess.run(command, new byte[0]))[0];
    }

    private static void print(String name, double[] row) {
        System.out.printf(
                "| %s | %,.0f | %,.0f | %.2f | %,.0f | %,.0f | %.2f |%n",
                name, row[0], row[1], row[1] / row[0], row[2], row[3], row[3] / row[2]);
    }
}
