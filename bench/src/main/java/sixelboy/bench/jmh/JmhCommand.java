package sixelboy.bench.jmh;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Unmatched;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.bench.speed.Workloads;

/** Runs the JMH benchmarks, with short defaults, adding the corpus's clips and games where it is there. */
@Command(
        name = "jmh",
        customSynopsis = "bench/run jmh [PATTERN] [JMH OPTIONS]",
        description = {
            "Run the JMH benchmarks whose names match; -l lists them.",
            "For example: bench/run jmh Encoder -p scale=4 -p scene=noise -prof gc"
        })
public final class JmhCommand implements Callable<Integer> {
    private static final TimeValue ITERATION = TimeValue.milliseconds(400);

    @Mixin
    HelpOption help = new HelpOption();

    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() throws IOException, UserError {
        try {
            var given = new CommandLineOptions(arguments.toArray(String[]::new));
            var runner = new Runner(withDefaults(given).build());
            if (given.shouldList()) {
                runner.list();
            } else {
                runner.run();
            }
            return Commands.FINE;
        } catch (NoBenchmarksException e) {
            throw new UserError("No benchmark matches. 'bench/run jmh -l' lists them.");
        } catch (CommandLineOptionException | RunnerException e) {
            throw new UserError("JMH: " + e.getMessage());
        }
    }

    private static ChainedOptionsBuilder withDefaults(CommandLineOptions given) throws IOException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .forks(given.getForkCount().orElse(1))
                .warmupIterations(given.getWarmupIterations().orElse(4))
                .warmupTime(given.getWarmupTime().orElse(ITERATION))
                .measurementIterations(given.getMeasurementIterations().orElse(4))
                .measurementTime(given.getMeasurementTime().orElse(ITERATION))
                .timeUnit(given.getTimeUnit().orElse(TimeUnit.MICROSECONDS))
                .shouldFailOnError(true);
        if (!given.getParameter("scene").hasValue()) {
            Stream<String> clips = Workloads.clips().stream().map(Workloads::name);
            options.param("scene", Stream.concat(Scenes.OWN.stream(), clips).toArray(String[]::new));
        }
        if (!given.getParameter("game").hasValue()) {
            Stream<String> games =
                    Workloads.games().stream().map(Workloads::name).filter(Workloads::isBenchmarkGame);
            options.param(
                    "game", Stream.concat(Stream.of(Workloads.OWN_GAME), games).toArray(String[]::new));
        }
        return options;
    }
}
