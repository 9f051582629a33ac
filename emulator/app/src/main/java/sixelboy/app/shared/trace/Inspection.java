package sixelboy.app.shared.trace;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.RunTracer;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.core.Hazard;
import sixelboy.core.Step;
import sixelboy.core.Step.Flow;

/** The tracer of a run. It keeps the trail, and looks for the faults that it is asked to. */
public final class Inspection implements RunTracer {
    private final Emulation run;
    private final Trail trail;
    private final FaultLog log;
    private final @Nullable Strict strict;
    private boolean othersNeedAll;
    private RunTracer[] others = {};
    private Consumer<String> debugger = reason -> {};

    private Inspection(Emulation run, SymbolTable symbols, Set<StrictCheck> checks, List<Excuse> excuses) {
        this.run = run;
        trail = new Trail(run, symbols);
        log = new FaultLog(checks, excuses, trail, symbols);
        strict = checks.isEmpty() ? null : new Strict(trail, symbols, log);
    }

    /** Follows a run from here on. */
    public static Inspection of(Emulation run, SymbolTable symbols, Set<StrictCheck> checks, List<Excuse> excuses) {
        var inspection = new Inspection(run, symbols, checks, excuses);
        run.trace(inspection);
        return inspection;
    }

    /** Shows the run to one more tracer, which can rely on the trail. Call before the run starts. */
    public void add(RunTracer other) {
        others = Arrays.copyOf(others, others.length + 1);
        others[others.length - 1] = other;
        othersNeedAll |= other.needsSimpleInstructions();
    }

    /** Notes a fault of the present instruction that the program's author has defined. */
    public void alert(String text) {
        log.reportAlert(text);
    }

    /** Asks a debugger, if there is one, to stop at the present instruction. */
    public void askToStop(String reason) {
        debugger.accept(reason);
    }

    /** Sets the debugger that hears of each fault, alert and request to stop. */
    public void stopWith(Consumer<String> listener) {
        debugger = listener;
        log.onFault(listener);
    }

    /** Starts anew at another point of the run, where the faults so far may happen again. */
    public void restart(boolean poweredOn) {
        log.forget();
        begin(poweredOn);
    }

    public Trail trail() {
        return trail;
    }

    /** The faults so far, in order of time. */
    public List<Fault> faults() {
        return Collections.unmodifiableList(log.faults());
    }

    @Override
    public void begin(boolean poweredOn) {
        trail.clear();
        for (RunTracer other : others) {
            other.begin(poweredOn);
        }
        if (strict != null) {
            strict.begin(poweredOn);
        }
    }

    @Override
    public void beforeInstruction(Step step) {
        trail.recent.add(step.place());
        for (RunTracer other : others) {
            other.beforeInstruction(step);
        }
        boolean local = step.address() == Step.NONE && (step.flow() == Flow.PLAIN || step.flow() == Flow.JUMP);
        if (!local || (strict != null && strict.mindsLocal(step))) {
            follow(step);
        }
        if (othersNeedAll || (strict != null && strict.followsRegisters())) {
            step.showSimpleOnes();
        } else {
            step.hideSimpleOnes(trail.recent);
        }
    }

    /** Checks come before the trail takes in the instruction's effects, so that they see who wrote and called before. */
    private void follow(Step step) {
        int cell = step.address() < Location.VIDEO_RAM ? Step.NONE : step.cellAt(step.address());
        if (strict != null) {
            strict.check(step, cell);
        }
        if (step.writes()) {
            trail.followWrite(step, cell);
        }
        Flow flow = step.flow();
        if (flow != Flow.PLAIN) {
            if (strict != null) {
                strict.checkFlow(step, flow);
            }
            trail.followFlow(step, flow);
        }
    }

    @Override
    public void onInterrupt(Step step, int returnAddress) {
        if (strict != null) {
            strict.interrupted(step, returnAddress);
        }
        trail.interrupted(step, returnAddress);
        for (RunTracer other : others) {
            other.onInterrupt(step, returnAddress);
        }
    }

    @Override
    public void onHazard(Hazard hazard, int address) {
        if (strict != null) {
            strict.onHazard(hazard, run.gameBoy().debugger().bankAt(address) << 16 | address);
        }
    }
}
