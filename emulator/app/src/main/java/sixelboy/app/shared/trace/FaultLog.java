package sixelboy.app.shared.trace;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import sixelboy.app.shared.symbols.SymbolTable;

/** The faults of a run that are asked for and not excused: the first crash, and the first few of each check. */
final class FaultLog {
    private static final int MOST_OF_A_KIND = 3;

    private final Set<StrictCheck> checks;
    private final List<Excuse> excuses;
    private final Trail trail;
    private final SymbolTable symbols;
    private final List<Fault> faults = new ArrayList<>();
    private final Map<StrictCheck, Set<Integer>> reportedPlaces = new EnumMap<>(StrictCheck.class);
    private Consumer<String> listener = headline -> {};
    private boolean crashed;

    FaultLog(Set<StrictCheck> checks, List<Excuse> excuses, Trail trail, SymbolTable symbols) {
        this.checks = checks;
        this.excuses = excuses;
        this.trail = trail;
        this.symbols = symbols;
    }

    List<Fault> faults() {
        return faults;
    }

    /** From now on each fault and alert is also told to a listener. */
    void onFault(Consumer<String> hearer) {
        listener = hearer;
    }

    /** Lets the faults so far be found again. */
    void forget() {
        faults.clear();
        reportedPlaces.clear();
        crashed = false;
    }

    /** Notes a fault of the latest instruction. The subject is the place that it concerns; %s in the text names that. */
    void report(StrictCheck check, int subject, String text) {
        add(check, subject, text, false);
    }

    void reportCrash(StrictCheck check, int subject, String text) {
        add(check, subject, text, true);
    }

    /** Notes a fault that the program's author has defined. Only the first is kept. */
    void reportAlert(String text) {
        listener.accept("[" + Fault.ALERT + "] " + text);
        if (faults.stream().noneMatch(fault -> fault.kind().equals(Fault.ALERT))) {
            faults.add(new Fault(
                    Fault.ALERT, trail.frame(), text, symbols.describe(trail.place()), false, trail.describeLatest()));
        }
    }

    private void add(StrictCheck check, int subject, String text, boolean isCrash) {
        if (crashed || !checks.contains(check)) {
            return;
        }
        int place = trail.place();
        Set<Integer> places = reportedPlaces.computeIfAbsent(check, unused -> new HashSet<>());
        boolean isNews = isCrash || (places.size() < MOST_OF_A_KIND && !places.contains(place));
        if (isNews && excuses.stream().noneMatch(excuse -> excuse.covers(check, place, subject, trail.calls()))) {
            places.add(place);
            crashed = isCrash;
            faults.add(new Fault(
                    check.toString(),
                    trail.frame(),
                    text.replace("%s", symbols.name(subject)),
                    symbols.describe(place),
                    isCrash,
                    trail.describeLatest()));
            listener.accept(faults.get(faults.size() - 1).headline());
        }
    }
}
