package sixelboy.app.play.storage;

import java.util.List;
import java.util.stream.Collectors;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cheat.Code;

/**
 * Codes that work together.
 *
 * @param name what the player calls it; may be empty
 */
public record Cheat(String name, List<Code> codes, boolean enabled) {

    /** A cheat that is switched on, from what the player typed. */
    public static Cheat of(String name, String codes) throws UserError {
        return new Cheat(name.replaceAll("\\R|\\p{Cntrl}", " ").strip(), Code.parseAll(codes), true);
    }

    public Cheat withEnabled(boolean on) {
        return new Cheat(name, codes, on);
    }

    /** Its codes, joined by +. */
    public String codeText() {
        return codes.stream().map(Code::toString).collect(Collectors.joining("+"));
    }
}
