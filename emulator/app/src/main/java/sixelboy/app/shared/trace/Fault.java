package sixelboy.app.shared.trace;

import java.util.List;

/**
 * A programming fault, as it was when it happened.
 *
 * @param kind the name of the check that found it
 * @param where the instruction's place, described
 * @param isCrash whether the program has lost its way, so that nothing after it can be meant
 * @param context lines with the registers, the calls and the last instructions
 */
public record Fault(String kind, int frame, String text, String where, boolean isCrash, List<String> context) {
    static final String ALERT = "alert";

    /** The kind and the text. */
    public String headline() {
        return "[" + kind + "] " + text;
    }

    /** All but the context, on one line. */
    public String brief() {
        return "Frame " + frame + ": " + headline() + " At " + where + ".";
    }
}
