package sixelboy.app.testing.suite;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.testing.check.Check;
import sixelboy.app.testing.check.Goal;
import sixelboy.app.testing.check.ScreenCheck;

/**
 * A moment in a run, and what must be true then.
 *
 * @param frames counted from the start of the run: the limit if there is a goal, else the moment itself. With neither,
 *     the moment is the end of the input script.
 */
record Checkpoint(
        String name, @Nullable Goal goal, @Nullable Integer frames, Expected ofFirst, Expected ofSecond) {

    /** What must be true of one console. */
    record Expected(List<Check> checks, @Nullable ScreenCheck picture) {
        boolean isEmpty() {
            return checks.isEmpty() && picture == null;
        }
    }

    /** The earliest frame at which the run can stop here. */
    int firstFrame(Emulation run) {
        return goal != null ? 0 : lastFrame(run);
    }

    /** Runs to this moment. If that fails, says why. */
    Optional<String> reach(Emulation run, BooleanSupplier mustStop) throws UserError {
        Optional<String> fault = (goal != null ? goal : Goal.frame()).reach(run, lastFrame(run), mustStop);
        if (goal == null && frames == null) {
            run.beginFrame();
        }
        return fault;
    }

    private int lastFrame(Emulation run) {
        if (frames != null) {
            return frames;
        }
        return goal != null
                ? run.frames() + GoalOptions.USUAL_LIMIT
                : run.script().length().orElseThrow();
    }
}
