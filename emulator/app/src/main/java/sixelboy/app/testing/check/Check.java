package sixelboy.app.testing.check;

import java.util.Optional;

/** Something that should be true of a console. */
public interface Check {
    /** What is wrong, as a sentence; empty if all is well. */
    Optional<String> fault(Playthrough run);
}
