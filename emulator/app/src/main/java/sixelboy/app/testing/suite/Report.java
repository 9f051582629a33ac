package sixelboy.app.testing.suite;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.testing.check.Comparison;
import sixelboy.app.testing.suite.Outcome.Status;

/** Prints outcomes as they come. On a terminal it also shows progress, and the screens that were wrong. */
public final class Report {
    private static final String ERASE_LINE = "\r\033[K";
    private static final int BAR_CELLS = 20;

    private final PrintWriter out;
    private final int total;
    private final InlineTerminal terminal = new InlineTerminal();
    private final boolean showsProgress;
    private final List<Outcome> outcomes = new ArrayList<>();
    private Status worst = Status.PASS;
    private int failed;

    public Report(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
        showsProgress = total > 1 && terminal.isPresent();
        showProgress();
    }

    public void add(Outcome outcome) {
        outcomes.add(outcome);
        failed += outcome.status() == Status.PASS ? 0 : 1;
        worst = outcome.status().compareTo(worst) > 0 ? outcome.status() : worst;
        eraseProgress();
        out.println(outcome.status() + " " + Wording.harmless(outcome.name()));
        for (String line : outcome.details()) {
            out.println("  " + Wording.harmless(line));
        }
        for (Comparison screen : outcome.wrongScreens()) {
            terminal.show(screen, out);
        }
        showProgress();
    }

    public List<Outcome> outcomes() {
        return outcomes;
    }

    /** Prints the closing line, and returns the exit status. */
    public int finish() {
        eraseProgress();
        out.println((outcomes.size() - failed) + " passed, " + failed + " failed");
        return switch (worst) {
            case PASS -> Commands.FINE;
            case FAIL -> Commands.CHECK_FAILED;
            case ERROR -> Commands.BAD_INPUT;
        };
    }

    private void showProgress() {
        if (showsProgress) {
            int filled = outcomes.size() * BAR_CELLS / total;
            out.print("[" + "#".repeat(filled) + "-".repeat(BAR_CELLS - filled) + "] " + outcomes.size() + "/" + total
                    + (failed > 0 ? ", " + failed + " failed" : ""));
            out.flush();
        }
    }

    private void eraseProgress() {
        if (showsProgress) {
            out.print(ERASE_LINE);
        }
    }
}
