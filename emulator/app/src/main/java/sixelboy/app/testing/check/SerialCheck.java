package sixelboy.app.testing.check;

import java.util.Optional;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.emulation.Emulation;

/** The ROM has sent this text through the link port. */
public record SerialCheck(String text) implements Check {
    @Override
    public Optional<String> fault(Emulation run) {
        return run.serial().contains(text)
                ? Optional.empty()
                : Optional.of("Expected the serial text " + Wording.quote(text) + ". "
                        + run.serial().describe());
    }
}
