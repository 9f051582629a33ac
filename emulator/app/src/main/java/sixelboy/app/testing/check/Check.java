package sixelboy.app.testing.check;

import java.util.Optional;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.symbols.Location;

/** Something that should be true of a console. */
public interface Check {
    /** What is wrong, as a sentence; empty if all is well. */
    Optional<String> fault(Emulation run);

    /** The first byte that is wrong, if this is about memory. */
    default Optional<Location> wrongByte(Emulation run) {
        return Optional.empty();
    }
}
