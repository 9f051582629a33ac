package sixelboy.app.play.debugger;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.debug.ExpressionScope;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.core.Debugger;
import sixelboy.core.MemoryAccess;

/** The breakpoints and watchpoints that the user has set, by number. They are in the console only while it runs. */
final class Stoppers {
    private static final int MOST = 1000;
    private static final int LD_B_B = 0x40;

    /** Hears that a stopper's condition holds for the instruction that began at a time, and says whether to stop. */
    interface Listener {
        boolean hit(long clock, boolean hasRun, String reason);
    }

    private final SymbolTable symbols;
    private final SortedMap<Integer, Stopper> numbered = new TreeMap<>();
    private boolean softBreaks = true;
    private int lastNumber;
    private int oldValue;
    private int newValue;

    Stoppers(SymbolTable symbols, ExpressionScope scope) {
        this.symbols = symbols;
        scope.define("old", step -> oldValue);
        scope.define("new", step -> newValue);
    }

    SortedMap<Integer, Stopper> all() {
        return Collections.unmodifiableSortedMap(numbered);
    }

    int add(Stopper stopper) throws UserError {
        if (numbered.size() == MOST) {
            throw new UserError("There are " + MOST + " breakpoints and watchpoints already.");
        }
        numbered.put(++lastNumber, stopper);
        return lastNumber;
    }

    void remove(int number) throws UserError {
        if (numbered.remove(number) == null) {
            throw new UserError("There is no breakpoint or watchpoint " + number + ". See 'list'.");
        }
    }

    void clear() {
        numbered.clear();
    }

    void setSoftBreaks(boolean on) {
        softBreaks = on;
    }

    /** Sets them all in a console, and the stop at {@code ld b, b}. */
    List<Debugger.Point> arm(Debugger debugger, Listener listener) {
        List<Debugger.Point> points = new ArrayList<>();
        numbered.forEach(
                (number, stopper) -> points.addAll(arm(stopper, stopper.noun() + " " + number, debugger, listener)));
        if (softBreaks) {
            points.add(debugger.addOpcodeBreakpoint(
                    LD_B_B, step -> listener.hit(step.clock(), false, "Stopped by ld b, b")));
        }
        return points;
    }

    /** Sets one, which need not be the user's, under a name. */
    List<Debugger.Point> arm(Stopper stopper, String name, Debugger debugger, Listener listener) {
        int bank = stopper.first().bank();
        int first = stopper.first().address();
        if (stopper.kind() == Stopper.Kind.EXECUTE) {
            return List.of(debugger.addBreakpoint(
                    bank,
                    first,
                    stopper.last(),
                    step -> stopper.condition().at(step) != 0 && listener.hit(step.clock(), false, name)));
        }
        List<Boolean> ways = stopper.kind() == Stopper.Kind.ACCESS
                ? List.of(false, true)
                : List.of(stopper.kind() == Stopper.Kind.WRITE);
        return ways.stream()
                .map(onWrite -> debugger.addWatchpoint(bank, first, stopper.last(), onWrite, access -> {
                    oldValue = access.before();
                    newValue = access.value();
                    return stopper.condition().at(debugger.next()) != 0
                            && listener.hit(access.clock(), true, name + ": " + describe(access));
                }))
                .toList();
    }

    private String describe(MemoryAccess access) {
        String by = (access.byInterrupt() ? "an interrupt of " : "") + symbols.name(access.by());
        String value = "$" + Wording.hex(access.value(), 2);
        return access.isWrite()
                ? by + " writes " + value + " over $" + Wording.hex(access.before(), 2) + " at "
                        + symbols.name(access.place())
                : by + " reads " + value + " from " + symbols.name(access.place());
    }
}
