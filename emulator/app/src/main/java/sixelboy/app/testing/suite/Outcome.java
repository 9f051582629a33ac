package sixelboy.app.testing.suite;

import java.util.List;
import sixelboy.app.testing.check.Comparison;

/**
 * How a case ended.
 *
 * @param cause the detail that decided the status; empty for a pass
 * @param details lines for the user, not yet made harmless
 * @param wrongScreens to be shown; only the first few of a suite are kept
 */
public record Outcome(
        String name, Status status, String cause, List<String> details, List<Comparison> wrongScreens, long nanos) {
    /** From best to worst. */
    public enum Status {
        PASS,
        /** The ROM did not do as expected. */
        FAIL,
        /** The case could not be run, because of a bad file or a mistake in it. */
        ERROR
    }
}
