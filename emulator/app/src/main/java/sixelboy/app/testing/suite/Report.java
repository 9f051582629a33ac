package sixelboy.app.testing.suite;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.testing.check.Comparison;
import sixelboy.app.testing.suite.Outcome.Status;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.display.InlineTerminal;

/** Prints outcomes as they come. On a terminal it also shows progress, and the screens that were wrong. */
public final class Report {
    private static final String ERASE_LINE = "\r\033[K";
    private static final int BAR_CELLS = 20;
    private static final int LARGEST_SCALE = 2;

    private final PrintWriter out;
    private final int total;
    private final boolean showsProgress;
    private final List<Outcome> outcomes = new ArrayList<>();
    private Status worst = Status.PASS;
    private int failed;

    public Report(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
        showsProgress = total > 1 && isOnTerminal();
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
            show(screen);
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

    private static boolean isOnTerminal() {
        return !"dumb".equals(System.getenv("TERM")) && Commands.onTerminal();
    }

    private void show(Comparison comparison) {
        out.flush();
        try (InlineTerminal terminal = isOnTerminal() ? InlineTerminal.open().orElse(null) : null) {
            // Blocks would blur a difference of one pixel away.
            if (terminal != null && terminal.hasPixels()) {
                terminal.show(rightEnd(comparison.sideBySide(terminal.width()), terminal.width()), LARGEST_SCALE);
            }
        } catch (IOException e) {
            // The pictures are in files too.
        }
    }

    /** A window that is too narrow keeps that end, where the difference is. */
    private static IndexedImage rightEnd(IndexedImage picture, int room) {
        int width = Math.min(room, picture.width());
        int[] pixels = new int[width * picture.height()];
        Arrays.setAll(pixels, at -> picture.rgb(picture.width() - width + at % width, at / width));
        return IndexedImage.ofRgb(width, picture.height(), pixels);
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
