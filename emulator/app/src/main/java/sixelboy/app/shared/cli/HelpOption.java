package sixelboy.app.shared.cli;

import picocli.CommandLine.Option;

/** The {@code --help} of a subcommand, as a picocli mixin. */
public final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean requested;
}
