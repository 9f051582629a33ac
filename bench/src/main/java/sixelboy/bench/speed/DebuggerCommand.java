package sixelboy.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.core.Debugger;
import sixelboy.core.GameBoy;
import sixelboy.testkit.Project;

/** Times a breakpoint that is not hit, and a step back. */
@Command(
        name = "debugger",
        description = {
            "For each ROM: the time that a breakpoint adds to the core while it is not hit, and the time that"
                    + " './sixelboy debug' takes to answer 'backstep' through a pipe."
        })
public final class DebuggerCommand implements Callable<Integer> {
    private static final int FRAMES = 1200;
    private static final int ROUNDS = 5;
    private static final int PLACES = 8;
    private static final int STEPS_BACK = 60;

    @Mixin
    HelpOption help = new HelpOption();

    @Mixin
    AsLaunched asLaunched = new AsLaunched();

    @Parameters(paramLabel = "ROM", arity = "1..*")
    List<Path> files = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        if (asLaunched.wanted) {
            return asLaunched.runThere();
        }
        System.out.println("| ROM | Breakpoint adds, mean | Worst | Step back, median ms | Worst |");
        for (Path file : files) {
            double[] added = breakpointCosts(file);
            double[] back = stepsBack(file);
            System.out.printf(
                    "| %s | %.1f%% | %.1f%% | %.1f | %.1f |%n",
                    file.getFileName(),
                    DoubleStream.of(added).average().orElseThrow(),
                    DoubleStream.of(added).max().orElseThrow(),
                    back[back.length / 2],
                    back[back.length - 1]);
        }
        return Commands.FINE;
    }

    /** In percent, for breakpoints that lie in the midst of the code that runs, on the nearest byte that does not. */
    private static double[] breakpointCosts(Path file) throws UserError {
        PlayedGame game = PlayedGame.of(file, null);
        Debugger debugger = game.gameBoy().debugger();
        byte[] start = new byte[game.gameBoy().snapshotSize()];
        game.gameBoy().snapshot(start);
        var executed = new BitSet();
        Debugger.Point counter = debugger.addBreakpoint(GameBoy.ANY_BANK, 0, 0xFFFF, step -> {
            executed.set(step.pc());
            return false;
        });
        game.run(FRAMES);
        counter.remove();
        int[] addresses = executed.stream().toArray();
        double[] best =
                DoubleStream.generate(() -> Double.MAX_VALUE).limit(PLACES + 1).toArray();
        for (int round = 0; round < ROUNDS * best.length; round++) {
            int which = round % best.length;
            int address = executed.nextClearBit(addresses[addresses.length * (2 * which + 1) / (2 * best.length)]);
            Debugger.Point point = debugger.addBreakpoint(GameBoy.ANY_BANK, address, address, step -> true);
            if (which == PLACES) {
                point.remove();
            }
            game.startOver(start);
            double before = CpuTime.seconds();
            game.run(FRAMES);
            best[which] = Math.min(best[which], CpuTime.seconds() - before);
            point.remove();
        }
        return DoubleStream.of(best)
                .limit(PLACES)
                .map(time -> 100 * (time / best[PLACES] - 1))
                .toArray();
    }

    /** In milliseconds, sorted: one step back in each of many frames, the very first included. */
    private static double[] stepsBack(Path file) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Project.file("sixelboy").toString(), "debug", file.toString()));
        if (Files.exists(Workloads.scriptOf(file))) {
            command.addAll(List.of("--input", Workloads.scriptOf(file).toString()));
        }
        Process process = new ProcessBuilder(command).start();
        double[] times = new double[STEPS_BACK];
        try (var in = new PrintWriter(process.getOutputStream(), true, UTF_8);
                BufferedReader out = process.inputReader(UTF_8)) {
            ask("softbreak off\nframe " + FRAMES, in, out);
            for (int i = 0; i < times.length; i++) {
                ask("frame 2", in, out);
                long before = System.nanoTime();
                ask("backstep", in, out);
                times[i] = (System.nanoTime() - before) / 1e6;
            }
        }
        process.waitFor();
        return DoubleStream.of(times).sorted().toArray();
    }

    /** Waits for the line that says where the CPU is. */
    private static void ask(String command, PrintWriter in, BufferedReader out) throws IOException {
        in.println(command);
        for (String line = ""; !line.startsWith("$"); ) {
            line = out.readLine();
            if (line == null) {
                throw new IOException("the debugger has ended");
            }
        }
    }
}
