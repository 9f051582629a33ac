package sixelboy.app.play.settings;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;

/** Matches names as people type them: in any letter case, with any word separator, in either English spelling. */
final class Names {
    private Names() {}

    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replace("-", "")
                .replace("_", "")
                .replace(" ", "")
                .replace("color", "colour");
    }

    /** The choice whose {@code toString} is this name. */
    static <T> T choose(String kind, String name, List<T> choices) throws UserError {
        for (T choice : choices) {
            if (plain(choice.toString()).equals(plain(name))) {
                return choice;
            }
        }
        String all = choices.stream().map(Object::toString).collect(Collectors.joining(", "));
        throw new UserError("unknown " + kind + " " + Wording.quote(name) + ". Choose from: " + all + ".");
    }
}
