package sixelboy.app.testing.check;

import java.util.Optional;
import sixelboy.app.shared.emulation.Emulation;

/** Something that should be true of a console. */
public interface Check {
    /** What is wrong, as a sentence; empty if all is well. */
    Optional<String> fault(Emulation run);
}
