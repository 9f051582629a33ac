package sixelboy.app.testing.check;

import java.util.Optional;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.debug.MessageLog;
import sixelboy.app.shared.emulation.Emulation;

/** A debug message has had this text in it. */
public record MessageCheck(String text, MessageLog messages) implements Check {
    @Override
    public Optional<String> fault(Emulation run) {
        return messages.contains(text)
                ? Optional.empty()
                : Optional.of("Expected the message " + Wording.quote(text) + ". " + messages.describe());
    }
}
