package sixelboy.app.testing.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.app.shared.symbols.SymbolTable.Label;
import sixelboy.app.testing.profile.Profiler.PathNode;

/** A finished profile, as lines of text. They are not yet made harmless. */
public final class ProfileReport {
    private static final int ROWS = 20;
    private static final int ROUTINES_OF_WORST_FRAME = 5;
    private static final String ROW = "%13s %6s %13s %6s %9s %9s  %s";

    private final Profiler profiler;
    private final SymbolTable symbols;
    private final Map<Label, Long> own = new LinkedHashMap<>();
    private final Map<Label, Long> withCallees = new HashMap<>();
    private final List<String> folded = new ArrayList<>();
    private final long total;

    public ProfileReport(Profiler profiler, SymbolTable symbols) {
        this.profiler = profiler;
        this.symbols = symbols;
        total = profiler.root().callees.values().stream()
                .mapToLong(node -> visit(node, new ArrayList<>()))
                .sum();
    }

    /** Returns the cycles of a node with its callees. */
    private long visit(PathNode node, List<Label> callers) {
        boolean isRecursive = callers.contains(node.routine);
        callers.add(node.routine);
        if (node.cycles > 0) {
            own.merge(node.routine, node.cycles, Long::sum);
            folded.add(callers.stream().map(Label::name).collect(Collectors.joining(";")) + " " + node.cycles);
        }
        long cycles = node.cycles;
        for (PathNode callee : node.callees.values()) {
            cycles += visit(callee, callers);
        }
        callers.remove(callers.size() - 1);
        withCallees.merge(node.routine, isRecursive ? 0 : cycles, Long::sum);
        return cycles;
    }

    /** A line for each path of calls, as flame graphs are made from. */
    public List<String> folded() {
        return folded;
    }

    /** With {@code all}, every routine that ran and every one that did not. */
    public List<String> summary(boolean all) {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(Locale.ROOT, ROW, "own cycles", "", "with callees", "", "calls", "longest", "routine"));
        own.entrySet().stream()
                .sorted(Map.Entry.<Label, Long>comparingByValue().reversed())
                .limit(all ? Long.MAX_VALUE : ROWS)
                .forEach(routine -> lines.add(row(routine.getKey(), routine.getValue())));
        if (!all && own.size() > ROWS) {
            lines.add("and " + (own.size() - ROWS) + " more; --all lists them.");
        }
        lines.add("");
        lines.add("The CPU was awake for " + number(total) + " of " + number(profiler.elapsed()) + " cycles ("
                + share(total, profiler.elapsed()) + ").");
        Profiler.FrameCost worst = profiler.worstFrame();
        if (worst.cycles() > 0) {
            lines.add("Worst frame: " + worst.frame() + ", with " + number(worst.cycles()) + " cycles: "
                    + worst.byRoutine().entrySet().stream()
                            .sorted(Comparator.<Map.Entry<Label, Profiler.Count>>comparingLong(
                                            routine -> -routine.getValue().cycles)
                                    .thenComparingInt(
                                            routine -> routine.getKey().start()))
                            .limit(ROUTINES_OF_WORST_FRAME)
                            .map(routine -> routine.getKey().name() + " " + number(routine.getValue().cycles))
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        lines.add(profiler.coverage().describe(symbols));
        if (all) {
            profiler.coverage()
                    .unreached(symbols)
                    .forEach(label -> lines.add("Never reached: " + symbols.describe(label.start())));
        }
        return lines;
    }

    private String row(Label routine, long cycles) {
        long inclusive = withCallees.getOrDefault(routine, cycles);
        Profiler.Timing timing = profiler.timingOf(routine.start());
        boolean called = timing.calls() > 0;
        return String.format(
                Locale.ROOT,
                ROW,
                number(cycles),
                share(cycles, total),
                number(inclusive),
                share(inclusive, total),
                called ? number(timing.calls()) : "-",
                called ? number(timing.longest()) : "-",
                routine.name());
    }

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    private static String share(long part, long whole) {
        return String.format(Locale.ROOT, "%.1f%%", 100.0 * part / Math.max(1, whole));
    }
}
