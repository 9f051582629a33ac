package sixelboy.app.play.debugger;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.symbols.SourceLine;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.app.shared.trace.CallStack;
import sixelboy.core.Step;

/**
 * How far to run forwards, unless something stops the run sooner.
 *
 * @param goal asked before each instruction but the first whether this is the one to stop at
 * @param frames how many frames are to end; 0 for no limit
 */
record Errand(@Nullable Predicate<Step> goal, int frames) {
    static final Errand CONTINUE = new Errand(null, 0);

    static Errand frames(int count) {
        return new Errand(null, count);
    }

    static Errand step(int count) {
        return counting(count, step -> true);
    }

    /** What runs inside a call or an interrupt does not count. */
    static Errand next(int count, CallStack calls) {
        return counting(count, outsideNewCalls(calls));
    }

    private static Errand counting(int count, Predicate<Step> counts) {
        int[] left = {count};
        return new Errand(step -> counts.test(step) && --left[0] == 0, 0);
    }

    /** To the start of another line of C. */
    static Errand line(boolean intoCalls, Step from, SymbolTable symbols, CallStack calls) {
        SourceLine first = symbols.lineAround(from.place());
        int start = from.place();
        Predicate<Step> outside = outsideNewCalls(calls);
        return new Errand(
                step -> {
                    SourceLine line = symbols.lines().get(step.place());
                    return (intoCalls || outside.test(step))
                            && line != null
                            && (!line.equals(first) || step.place() == start);
                },
                0);
    }

    /** Depth would not tell: one call may end and another begin between two instructions. */
    private static Predicate<Step> outsideNewCalls(CallStack calls) {
        long start = calls.changes();
        return step -> calls.innermostMadeAt() <= start;
    }

    /** Out of the present routine. One whose call was not seen is over at its first return. */
    static Errand finish(Step from, CallStack calls) {
        long called = calls.innermostMadeAt();
        if (calls.depth() > 0) {
            return new Errand(step -> calls.innermostMadeAt() < called, 0);
        }
        boolean[] returned = {from.flow() == Step.Flow.RETURN};
        return new Errand(
                step -> {
                    boolean done = returned[0] && calls.depth() == 0;
                    returned[0] |= calls.depth() == 0 && step.flow() == Step.Flow.RETURN;
                    return done;
                },
                0);
    }
}
