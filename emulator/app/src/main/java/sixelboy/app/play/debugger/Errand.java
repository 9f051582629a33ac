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
        return next(count, new CallStack());
    }

    /** What runs inside a call or an interrupt does not count. */
    static Errand next(int count, CallStack calls) {
        int[] left = {count};
        Predicate<Step> outside = outsideNewCalls(calls);
        return new Errand(step -> outside.test(step) && --left[0] == 0, 0);
    }

    /** To the start of another line of C. */
    static Errand line(boolean intoCalls, Step from, SymbolTable symbols, CallStack calls) {
        SourceLine first = symbols.lineAround(from.place());
        int start = from.place();
        Predicate<Step> outside = outsideNewCalls(calls);
        return new Errand(
                step -> {
                    SourceLine line = symbols.lines().get(step.place());
                    return (outside.test(step) || intoCalls)
                            && line != null
                            && (!line.equals(first) || step.place() == start);
                },
                0);
    }

    private static Predicate<Step> outsideNewCalls(CallStack calls) {
        int[] depth = {calls.depth()};
        return step -> {
            depth[0] = Math.min(depth[0], calls.depth());
            return calls.depth() == depth[0];
        };
    }

    /** Out of the present routine. One whose call was not seen is over at its first return. */
    static Errand finish(Step from, CallStack calls) {
        int depth = calls.depth();
        boolean[] returned = {from.flow() == Step.Flow.RETURN};
        return new Errand(
                step -> {
                    boolean done = calls.depth() < depth || (returned[0] && calls.depth() == 0);
                    returned[0] |= calls.depth() == 0 && step.flow() == Step.Flow.RETURN;
                    return done;
                },
                0);
    }
}
