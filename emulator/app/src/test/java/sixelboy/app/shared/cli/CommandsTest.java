package sixelboy.app.shared.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import sixelboy.app.testing.check.Workers;

class CommandsTest {
    private final StringWriter printed = new StringWriter();

    @Test
    void aFaultOfOursShowsItsCauseAsHarmlessText() {
        int status = execute(() -> {
            throw new IllegalStateException("outer", new ArithmeticException("inner \033[2J"));
        });

        assertThat(status).isEqualTo(70);
        assertThat(printed.toString()).contains("outer", "ArithmeticException: inner \\x1B[2J");
    }

    @Test
    void anErrorIsNeverTakenForAFailedCheck() {
        int status = execute(() -> {
            throw new StackOverflowError();
        });

        assertThat(status).isEqualTo(70);
    }

    @Test
    void aWorkerThatRunsOutOfMemoryGetsOneLine() {
        int status = execute(() -> Workers.run(
                List.of(1, 2),
                2,
                size -> {
                    throw new OutOfMemoryError();
                },
                result -> {}));

        assertThat(status).isEqualTo(Commands.BAD_INPUT);
        assertThat(printed.toString()).hasLineCount(1).contains("Out of memory");
    }

    private int execute(Runnable command) {
        var writer = new PrintWriter(printed);
        return Commands.execute(new CommandLine(CommandSpec.wrapWithoutInspection(command)), writer, writer);
    }
}
