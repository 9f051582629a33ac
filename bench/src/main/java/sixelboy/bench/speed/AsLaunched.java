package sixelboy.bench.speed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option that hands a benchmark to a JVM like the one that users get. */
final class AsLaunched {
    private static final String NAME = "--as-launched";

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec = CommandSpec.create();

    @Option(names = NAME, description = "Run with exactly the JVM options of ./sixelboy, and no others.")
    boolean wanted;

    /** Runs the same command in that JVM, and returns its exit status. */
    int runThere() throws IOException, InterruptedException {
        List<String> arguments =
                new ArrayList<>(spec.root().commandLine().getParseResult().expandedArgs());
        arguments.removeIf(argument -> argument.startsWith(NAME));
        return new ProcessBuilder(Subprocess.asLaunched(arguments))
                .inheritIO()
                .start()
                .waitFor();
    }
}
