package sixelboy.app.shared.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.terminal.session.Session;

/** How every command is run, and how its failures reach the user. */
public final class Commands {
    public static final int FINE = 0;
    public static final int CHECK_FAILED = 1;
    public static final int BAD_INPUT = 2;

    /** EX_SOFTWARE, so that a script never takes a fault of ours for a verdict. */
    private static final int INTERNAL_ERROR = 70;

    private Commands() {}

    public static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(stream, true, UTF_8);
    }

    /** Runs a command and returns its exit status. A user's mistake becomes one line on {@code err}. */
    public static int execute(CommandLine line, PrintWriter out, PrintWriter err, String... args) {
        var mistakes = new Mistakes();
        try {
            return line.setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler(mistakes)
                    .setExecutionExceptionHandler(mistakes)
                    .execute(args);
        } catch (OutOfMemoryError e) {
            report(err, "Out of memory. Give Java more, as in JAVA_OPTS=-Xmx4g.");
            return BAD_INPUT;
        } catch (Error e) {
            return reportInternal(e, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull") // Where the first test errs, on Java 22 to 24, the second decides.
    public static boolean onTerminal() {
        // The first test spares a run in CI the loading of native code.
        return System.console() != null && Session.isTerminal();
    }

    /** Prints one line of harmless text under the program's name. */
    public static void report(PrintWriter err, String message) {
        err.println("sixelboy: " + Wording.harmless(message));
    }

    private static int reportInternal(Throwable failure, PrintWriter err) {
        String lead = "Internal error; please report it: ";
        for (Throwable fault = failure; fault != null; fault = fault.getCause()) {
            report(err, lead + fault);
            lead = "Caused by ";
            for (StackTraceElement call : fault.getStackTrace()) {
                err.println("\tat " + call);
            }
        }
        return INTERNAL_ERROR;
    }

    /** Not two lambdas: picocli's interfaces are of Java 5, so those would keep them out of the class archive. */
    private static final class Mistakes implements IParameterExceptionHandler, IExecutionExceptionHandler {
        @Override
        public int handleParseException(ParameterException mistake, String[] args) {
            CommandLine line = mistake.getCommandLine();
            String message = String.valueOf(mistake.getMessage());
            String advice = "See '" + line.getCommandSpec().qualifiedName() + " --help'.";
            if (mistake instanceof UnmatchedArgumentException unmatched) {
                message = (unmatched.isUnknownOption() ? "Unknown option " : "Unexpected argument ")
                        + Wording.quote(unmatched.getUnmatched().get(0));
                if (!unmatched.getSuggestions().isEmpty()) {
                    advice = "Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?";
                }
            }
            report(line.getErr(), message + (message.endsWith(".") ? " " : ". ") + advice);
            return BAD_INPUT;
        }

        @Override
        public int handleExecutionException(Exception failure, CommandLine line, ParseResult parsed) {
            if (failure instanceof UserError) {
                report(line.getErr(), String.valueOf(failure.getMessage()));
                return BAD_INPUT;
            }
            if (failure instanceof IOException io) {
                report(line.getErr(), "Cannot go on: " + UserFiles.reason(io) + ".");
                return BAD_INPUT;
            }
            return reportInternal(failure, line.getErr());
        }
    }
}
