package sixelboy.app.testing.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SourceLine;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.app.shared.symbols.SymbolTable.Label;
import sixelboy.core.Step;

/** How often each instruction has run. */
public final class Coverage {
    private static final int PAGE_BITS = 12;

    /** By the upper bits of a place. */
    private final Map<Integer, long[]> pages = new HashMap<>();

    private int pageNumber = -1;
    private long[] page = {};
    private int bytes;

    void count(Step step) {
        if (step.place() >> PAGE_BITS != pageNumber) {
            pageNumber = step.place() >> PAGE_BITS;
            page = pages.computeIfAbsent(pageNumber, unused -> new long[1 << PAGE_BITS]);
        }
        if (page[step.place() % page.length]++ == 0) {
            bytes += step.length();
        }
    }

    private long runsAt(int place) {
        long[] counts = pages.get(place >> PAGE_BITS);
        return counts == null ? 0 : counts[place % counts.length];
    }

    /** The labels in ROM under which nothing ran. Those of data are among them, unless lines of C tell code from data. */
    List<Label> unreached(SymbolTable symbols) {
        return routines(symbols)
                .filter(label -> IntStream.range(label.start(), label.end()).allMatch(place -> runsAt(place) == 0))
                .toList();
    }

    private static Stream<Label> routines(SymbolTable symbols) {
        return symbols.labels().stream()
                .filter(label -> symbols.lines().isEmpty()
                        ? (label.start() & 0xFFFF) < Location.VIDEO_RAM
                        : symbols.lineIn(label, label.start()) != null);
    }

    String describe(SymbolTable symbols) {
        long labels = routines(symbols).count();
        List<Long> lines = lineRuns(symbols).values().stream()
                .flatMap(file -> file.values().stream())
                .toList();
        return "Coverage: " + Wording.count(bytes, "byte") + " of code"
                + (labels == 0
                        ? ""
                        : ", " + (labels - unreached(symbols).size()) + " of " + labels
                                + (lines.isEmpty() ? " labels in ROM" : " functions"))
                + (lines.isEmpty()
                        ? ""
                        : ", " + lines.stream().filter(runs -> runs > 0).count() + " of " + lines.size()
                                + " lines of C")
                + ".";
    }

    /** For each file and line, the runs of its busiest instruction. */
    private Map<String, Map<Integer, Long>> lineRuns(SymbolTable symbols) {
        Map<String, Map<Integer, Long>> files = new TreeMap<>();
        symbols.lines()
                .forEach((place, line) -> files.computeIfAbsent(line.file(), file -> new TreeMap<>())
                        .merge(line.number(), runsAt(place), Math::max));
        return files;
    }

    /** The lines of an LCOV tracefile. */
    public List<String> lcov(SymbolTable symbols) {
        List<String> out = new ArrayList<>();
        Map<String, List<String>> functions = new HashMap<>();
        routines(symbols).forEach(function -> {
            SourceLine first = symbols.lineIn(function, function.start());
            if (first != null) {
                String name = function.name().replaceFirst("^_", "");
                functions
                        .computeIfAbsent(first.file(), file -> new ArrayList<>())
                        .addAll(List.of(
                                "FN:" + first.number() + "," + name, "FNDA:" + runsAt(function.start()) + "," + name));
            }
        });
        lineRuns(symbols).forEach((file, lines) -> {
            out.add("TN:");
            out.add("SF:" + file);
            out.addAll(functions.getOrDefault(file, List.of()));
            lines.forEach((number, runs) -> out.add("DA:" + number + "," + runs));
            out.add("LF:" + lines.size());
            out.add("LH:" + lines.values().stream().filter(runs -> runs > 0).count());
            out.add("end_of_record");
        });
        return out;
    }
}
