package sixelboy.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import sixelboy.app.shared.UserError;
import sixelboy.testkit.Project;

/** Each measurement has a process of its own, so that none is warmed or slowed by another. */
public final class Subprocess {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final String BENCH = "sixelboy.bench.Bench";

    private Subprocess() {}

    /** The command line that starts another class's {@code main} as this JVM was started. */
    static List<String> java(String mainClass, List<String> arguments) {
        return java(ManagementFactory.getRuntimeMXBean().getInputArguments(), mainClass, arguments);
    }

    /** The command line of a {@code bench/run} command with the launchers' own file of options, then JAVA_OPTS. */
    static List<String> asLaunched(List<String> arguments) {
        List<String> options = new ArrayList<>(List.of("@" + Project.file("emulator/app/src/dist/java.options")));
        new Scanner(System.getenv().getOrDefault("JAVA_OPTS", "")).forEachRemaining(options::add);
        return java(options, BENCH, arguments);
    }

    /** The command line of a {@code bench/run} command in a JVM with no options. */
    static List<String> plain(List<String> arguments) {
        return java(List.of(), BENCH, arguments);
    }

    private static List<String> java(List<String> options, String mainClass, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(JAVA));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass));
        command.addAll(arguments);
        return command;
    }

    /** Runs another {@code bench/run} command, with these JVM options added. Returns all the numbers that it prints. */
    static double[] bench(List<String> arguments, String... moreOptions)
            throws IOException, InterruptedException, UserError {
        List<String> options =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        options.addAll(List.of(moreOptions));
        return numbers(run(java(options, BENCH, arguments), new byte[0]));
    }

    /** Runs a program that reads all its input before it prints much, and returns what it prints. */
    static String run(List<String> command, byte[] input) throws IOException, InterruptedException, UserError {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input);
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new UserError(String.join(" ", command) + " failed: " + output);
        }
        return output;
    }

    /** The numbers on those lines that hold nothing else. */
    static double[] numbers(String output) {
        return output.lines()
                .filter(line -> line.matches("[0-9.]+( [0-9.]+)*"))
                .flatMap(line -> Arrays.stream(line.split(" ", -1)))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
