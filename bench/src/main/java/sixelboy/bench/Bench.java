package sixelboy.bench;

import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sixelboy.app.cli.Commands;
import sixelboy.app.cli.HelpOption;
import sixelboy.bench.conformance.ConformanceCommand;
import sixelboy.bench.jmh.JmhCommand;
import sixelboy.bench.play.PlayBenchmark;
import sixelboy.bench.speed.CoreCommand;
import sixelboy.bench.speed.EncoderCommand;
import sixelboy.bench.speed.PeersCommand;

/** The {@code bench/run} command. */
@Command(
        name = "bench/run",
        description = "Measures Sixelboy's speed and exactness.",
        subcommands = {
            CoreCommand.class,
            EncoderCommand.class,
            JmhCommand.class,
            PeersCommand.class,
            PlayBenchmark.class,
            ConformanceCommand.class
        })
public final class Bench {
    @Mixin
    HelpOption help = new HelpOption();

    public static void main(String[] args) {
        // Scripts read the numbers.
        Locale.setDefault(Locale.ROOT);
        var line = new CommandLine(new Bench());
        System.exit(Commands.execute(line, Commands.writer(System.out), Commands.writer(System.err), args));
    }
}
