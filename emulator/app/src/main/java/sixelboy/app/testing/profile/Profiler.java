package sixelboy.app.testing.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sixelboy.app.shared.emulation.RunTracer;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.app.shared.symbols.SymbolTable.Label;
import sixelboy.app.shared.trace.CallStack;
import sixelboy.app.shared.trace.Trail;
import sixelboy.core.Step;

/** Counts M-cycles by routine, by call path and by frame. Time asleep in HALT or STOP counts for nothing. */
public final class Profiler implements RunTracer {
    private static final int HALT = 0x76;
    private static final int STOP = 0x10;
    private static final int INTERRUPT_CYCLES = 5;
    private static final int ENTRY_POINT = 0x100;

    /** A routine, as it was reached by one path of calls. An interrupt starts a path of its own. */
    static final class PathNode {
        final Label routine;
        final Map<Label, PathNode> callees = new LinkedHashMap<>();
        long cycles;

        PathNode(Label routine) {
            this.routine = routine;
        }

        PathNode callee(Label called) {
            return callees.computeIfAbsent(called, PathNode::new);
        }
    }

    static final class Count {
        long cycles;
    }

    /** The calls of one place. */
    public static final class Timing {
        private long calls;
        private long longest;
        private int longestFrame;

        public long calls() {
            return calls;
        }

        /** With callees, and without the interrupts that came meanwhile. */
        public long longest() {
            return longest;
        }

        /** The frame in which the longest began. */
        public int longestFrame() {
            return longestFrame;
        }
    }

    /** A call that has not returned; {@code context} is the clock of the main program or of one interrupt. */
    private record OpenCall(Timing timing, int depth, int frame, Count context, long start) {}

    /** The cycles of one frame. */
    record FrameCost(int frame, long cycles, Map<Label, Count> byRoutine) {}

    private final Trail trail;
    private final SymbolTable symbols;
    private final int firstFrame;
    private final Coverage coverage = new Coverage();
    private final PathNode root = new PathNode(new Label("", 0, 0));
    private final Map<Integer, Timing> timings = new HashMap<>();
    private final Map<Integer, Label> unlabelled = new HashMap<>();
    private final List<OpenCall> open = new ArrayList<>();

    /** For each depth of the call stack, its clock. A call shares that of its caller. */
    private final List<Count> contexts = new ArrayList<>(List.of(new Count()));

    private PathNode node = root;
    private long stackChanges = -1;
    private int depth;
    private long lastClock = -1;
    private int clocksPerCycle = 1;
    private boolean asleep;
    private int frame;
    private long frameCycles;
    private Map<Label, Count> frameRoutines = new HashMap<>();
    private Count routineInFrame = new Count();
    private FrameCost worst = new FrameCost(0, 0, Map.of());
    private long elapsed;

    /** Frames before {@code firstFrame} count only for coverage. */
    public Profiler(Trail trail, SymbolTable symbols, int firstFrame) {
        this.trail = trail;
        this.symbols = symbols;
        this.firstFrame = firstFrame;
    }

    @Override
    public void begin(boolean poweredOn) {
        returnTo(0);
        lastClock = -1;
    }

    @Override
    public void beforeInstruction(Step step) {
        step.showEveryTurn();
        spendUntil(step.clock());
        clocksPerCycle = step.clocksPerCycle();
        asleep = step.opcode() == HALT || step.opcode() == STOP;
        coverage.count(step);
        arriveAt(step.place());
    }

    @Override
    public void onInterrupt(Step step, int returnAddress) {
        spendUntil(step.clock() - (long) INTERRUPT_CYCLES * step.clocksPerCycle());
        asleep = false;
        returnTo(trail.calls().depth() - 1);
        arriveAt(step.placeOf(step.pc()));
    }

    /** Call when the run is over. Calls that have not returned count as far as they got. */
    public void finish(long clock) {
        spendUntil(clock);
        returnTo(0);
        endFrame();
    }

    private void spendUntil(long clock) {
        long passed = lastClock < 0 ? 0 : (clock - lastClock) / clocksPerCycle;
        long cycles = asleep ? Math.min(1, passed) : passed;
        lastClock = clock;
        contexts.get(depth).cycles += cycles;
        if (frame >= firstFrame) {
            elapsed += passed;
            node.cycles += cycles;
            frameCycles += cycles;
            routineInFrame.cycles += cycles;
        }
    }

    private void arriveAt(int place) {
        CallStack calls = trail.calls();
        boolean stackChanged = calls.changes() != stackChanges;
        boolean isNewFrame = trail.frame() != frame;
        if (isNewFrame) {
            endFrame();
            frame = trail.frame();
        }
        boolean wasCalled = stackChanged
                && calls.depth() > depth
                && place == calls.at(calls.depth() - 1).target();
        if (stackChanged) {
            stackChanges = calls.changes();
            followStack(calls);
        }
        // A routine that is under no label holds only its first place, and lasts until the stack changes or a label
        // comes.
        if (stackChanged || isNewFrame || (symbols.hasLabels() && !node.routine.holds(place))) {
            Label routine = routineAt(place, depth);
            if (stackChanged || isNewFrame || !routine.equals(node.routine)) {
                node = pathTo(depth).callee(routine);
                routineInFrame = frameRoutines.computeIfAbsent(routine, unused -> new Count());
            }
        }
        if (depth > 0 && frame >= firstFrame && (wasCalled || place == node.routine.start())) {
            enter(timings.computeIfAbsent(place, unused -> new Timing()));
        }
    }

    private void followStack(CallStack calls) {
        returnTo(calls.depth());
        for (; depth < calls.depth(); depth++) {
            contexts.add(calls.at(depth).isInterrupt() ? new Count() : contexts.get(depth));
        }
    }

    private void returnTo(int shallower) {
        while (!open.isEmpty() && open.get(open.size() - 1).depth > shallower) {
            OpenCall call = open.remove(open.size() - 1);
            if (call.context.cycles - call.start > call.timing.longest) {
                call.timing.longest = call.context.cycles - call.start;
                call.timing.longestFrame = call.frame;
            }
        }
        for (; depth > shallower; depth--) {
            contexts.remove(depth);
        }
    }

    /** A routine may also be entered by a jump. One that jumps back to its own start is still in the same call. */
    private void enter(Timing timing) {
        for (int i = open.size() - 1; i >= 0 && open.get(i).depth == depth; i--) {
            if (open.get(i).timing.equals(timing)) {
                return;
            }
        }
        timing.calls++;
        open.add(new OpenCall(timing, depth, frame, contexts.get(depth), contexts.get(depth).cycles));
    }

    private PathNode pathTo(int level) {
        if (level == 0 || trail.calls().at(level - 1).isInterrupt()) {
            return root;
        }
        return pathTo(level - 1).callee(routineAt(trail.calls().at(level - 1).from(), level - 1));
    }

    /** With no label, a routine is known by the address that was called. So are the static functions of C's libraries. */
    private Label routineAt(int place, int level) {
        Label label = symbols.labelAround(place);
        int called = level == 0 ? ENTRY_POINT : trail.calls().at(level - 1).target();
        if (label != null
                && (level == 0 || called <= label.start() || called > place || symbols.nameAt(called) != null)) {
            return label;
        }
        return unlabelled.computeIfAbsent(called, start -> {
            Label around = symbols.labelAround(start);
            return new Label(symbols.name(start), start, around == null ? start + 1 : around.end());
        });
    }

    private void endFrame() {
        if (frameCycles > worst.cycles) {
            worst = new FrameCost(frame, frameCycles, frameRoutines);
        }
        frameCycles = 0;
        frameRoutines = new HashMap<>();
    }

    /** The calls of a place; none if it was never called. */
    public Timing timingOf(int place) {
        return timings.getOrDefault(place, new Timing());
    }

    public Coverage coverage() {
        return coverage;
    }

    PathNode root() {
        return root;
    }

    FrameCost worstFrame() {
        return worst;
    }

    /** The cycles that have passed, asleep or not. */
    long elapsed() {
        return elapsed;
    }
}
