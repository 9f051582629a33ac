package sixelboy.app.shared.debug;

import sixelboy.core.Step;

/** A 32-bit value that is worked out before an instruction. Working it out changes nothing. */
public interface Expression {
    int at(Step step);
}
