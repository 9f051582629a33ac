package sixelboy.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import sixelboy.testkit.Finished;

/** Runs a command line without starting another Java. */
public final class InProcess {
    private InProcess() {}

    public static Finished sixelboy(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Finished(status, out.toString(), err.toString());
    }

    /** Runs a command that must succeed, and returns its output. */
    public static String succeed(Object... arguments) {
        Finished finished = sixelboy(arguments);
        assertThat(finished.status()).as("%s", finished).isZero();
        return finished.out();
    }

    /** Runs a command that must be refused in one line, and returns that line. */
    public static String refusal(Object... arguments) {
        Finished finished = sixelboy(arguments);
        assertThat(finished.status()).as("%s", finished).isEqualTo(2);
        assertThat(finished.out()).isEmpty();
        assertThat(finished.err()).hasLineCount(1).startsWith("sixelboy: ");
        return finished.err().strip();
    }
}
