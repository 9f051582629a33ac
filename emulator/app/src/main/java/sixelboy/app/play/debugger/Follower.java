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
    static final String SOFT_BREAK = "Stopped by ld b, b";

    private static final int LD_B_B = 0x40;

    private final Emulation emulation;
    private final @Nullable Inspection inspection;

    /** Why to stop at an instruction: a fault, an alert or {@link #SOFT_BREAK}. */
    private final NavigableMap<Position, String> marks = new TreeMap<>();

    /** The call stack at each snapshot that was taken under the debugger. */
    private final NavigableMap<Position, CallStack> earlierCalls = new TreeMap<>();

    private CallStack calls = new CallStack();

    /** As far as the run has ever come. */
    private Position frontier;

    private long instructionClock;
    private boolean firstPass;
    private boolean softBreaks = true;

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

    void setSoftBreaks(boolean on) {
        softBreaks = on;
        marks.values().removeIf(reason -> !on && reason.equals(SOFT_BREAK));
    }

    /** Call whenever the console has stopped running. */
    void cameTo(Position now) {
        frontier = frontier.isBefore(now) ? now : frontier;
    }

    /** Notes the calls at a snapshot, and forgets what came before the oldest frame that can still be reached. */
    void snapshotTaken(Position now, int oldestFrame) {
        earlierCalls.put(now, calls.copy());
        var oldest = new Position(oldestFrame, Position.BETWEEN_FRAMES);
        earlierCalls.headMap(oldest).clear();
        marks.headMap(oldest).clear();
    }

    void snapshotRestored(Position start) {
        calls = earlierCalls.getOrDefault(start, new CallStack()).copy();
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
        if (step.flow() != Step.Flow.PLAIN) {
            calls.follow(step, step.flow());
        } else if (step.opcode() == LD_B_B && softBreaks && firstPass) {
            mark(SOFT_BREAK);
        }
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
