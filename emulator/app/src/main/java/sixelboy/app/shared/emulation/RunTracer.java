package sixelboy.app.shared.emulation;

import sixelboy.core.Tracer;

/** A tracer that also hears when the console's past is cut off. */
public interface RunTracer extends Tracer {
    /** The console has been switched on, or else is in a state whose past is unknown. Also called before all else. */
    void begin(boolean poweredOn);

    /** Whether it must also see those that {@link sixelboy.core.Step#hideSimpleOnes} would hide. */
    default boolean needsSimpleInstructions() {
        return true;
    }
}
