package sixelboy.app.shared.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SymbolTable.Label;
import sixelboy.app.shared.symbols.Symbols;

/** Faults that are meant: those of some checks, in a routine and what it calls, or concerning a variable. */
public record Excuse(Set<StrictCheck> checks, List<Label> places) {
    /** Reads {@code PLACE}, or {@code PLACE=CHECK,...}. A label stands for all up to the next global one. */
    public static Excuse parse(String text, Symbols symbols) throws UserError {
        String[] sides = text.split("=", 2);
        List<Label> places = new ArrayList<>();
        for (Location location : symbols.find(sides[0].strip())) {
            int place = location.place();
            Label label = symbols.table().labelAround(place);
            places.add(label != null && label.start() == place ? label : new Label(sides[0], place, place + 1));
        }
        return new Excuse(StrictCheck.parse(sides.length > 1 ? sides[1] : StrictCheck.ALL), places);
    }

    boolean covers(StrictCheck check, int place, int subject, CallStack calls) {
        if (!checks.contains(check)) {
            return false;
        }
        boolean covered = holds(place) || holds(subject);
        // An interrupt's handler is not called by what it interrupts.
        for (int level = calls.depth() - 1; !covered && level >= 0; level--) {
            CallStack.Call call = calls.at(level);
            covered = holds(call.target()) || (!call.isInterrupt() && holds(call.from()));
            if (call.isInterrupt()) {
                break;
            }
        }
        return covered;
    }

    private boolean holds(int place) {
        return places.stream().anyMatch(label -> label.holds(place));
    }
}
