package sixelboy.app.play.debugger;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.debug.InspectedRun;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Position;
import sixelboy.app.shared.emulation.RunTracer;
import sixelboy.app.shared.trace.CallStack;
import sixelboy.app.shared.trace.Inspection;
import sixelboy.core.Hazard;
import sixelboy.core.Step;

/**
 * The debugger's tracer. The call stack goes back and forth with the console. The inspection cannot, so it is shown each
 * instruction only the first time, and where it asked to stop is noted for later passes.
 */
final class Follower implements RunTracer {
    private final Emulation emulation;
    private final @Nullable Inspection inspection;

    /** Why to stop at an instruction: a fault or an alert. */
    private final NavigableMap<Position, String> marks = new TreeMap<>();

    /** The call stack at each snapshot that was taken under the debugger. */
    private final NavigableMap<Position, CallStack> earlierCalls = new TreeMap<>();

    private final CallStack calls = new CallStack();

    /** As far as the run has ever come. */
    private Position frontier;

    private long instructionClock;
    private boolean firstPass;

    Follower(InspectedRun run) {
        emulation = run.emulation();
        frontier = emulation.position();
        inspection = run.isTraced() ? run.inspection() : null;
        if (inspection != null) {
            inspection.stopWith(this::mark);
        }
    }

    CallStack calls() {
        return calls;
    }

    Position frontier() {
        return frontier;
    }

    NavigableMap<Position, String> marks() {
        return marks;
    }

    /** Call whenever the console has stopped running. */
    void cameTo(Position now) {
        frontier = frontier.isBefore(now) ? now : frontier;
    }

    /** Notes the calls at a snapshot, and forgets what came before the oldest frame that can still be reached. */
    void snapshotTaken(Position now, int oldestFrame) {
        earlierCalls.put(now, new CallStack().copyFrom(calls));
        var oldest = new Position(oldestFrame, Position.BETWEEN_FRAMES);
        earlierCalls.headMap(oldest).clear();
        marks.headMap(oldest).clear();
    }

    void snapshotRestored(Position start) {
        calls.copyFrom(earlierCalls.getOrDefault(start, new CallStack()));
    }

    /** Forgets what came after the present, which will now go otherwise. */
    void branch(boolean poweredOn) {
        Position now = emulation.position();
        if (inspection != null && (poweredOn || now.isBefore(frontier))) {
            inspection.restart(poweredOn);
        }
        frontier = now;
        marks.tailMap(now, true).clear();
        earlierCalls.tailMap(now, false).clear();
    }

    @Override
    public void begin(boolean poweredOn) {
        calls.clear();
        if (inspection != null && !emulation.position().isBefore(frontier)) {
            inspection.restart(poweredOn);
        }
    }

    @Override
    public void beforeInstruction(Step step) {
        instructionClock = step.clock();
        firstPass = isPastFrontier(instructionClock);
        if (firstPass && inspection != null) {
            inspection.beforeInstruction(step);
        }
        calls.follow(step, step.flow());
    }

    @Override
    public void beforeBootInstruction(Step step) {
        calls.follow(step, step.flow());
    }

    @Override
    public void onInterrupt(Step step, int returnAddress) {
        calls.interrupted(step, returnAddress);
        instructionClock = step.clock();
        // An interrupt that ends at the frontier was taken before the run stopped there.
        if (inspection != null && isPastFrontier(instructionClock - 1)) {
            inspection.onInterrupt(step, returnAddress);
        }
    }

    @Override
    public void onHazard(Hazard hazard, int address) {
        if (firstPass && inspection != null) {
            inspection.onHazard(hazard, address);
        }
    }

    private boolean isPastFrontier(long clock) {
        int frames = emulation.frames();
        return frames > frontier.frames() || (frames == frontier.frames() && clock >= frontier.clock());
    }

    private void mark(String reason) {
        marks.merge(new Position(emulation.frames(), instructionClock), reason, (one, other) -> one + " " + other);
        emulation.gameBoy().debugger().pause();
    }
}
