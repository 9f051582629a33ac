package sixelboy.app.shared.rom;

import java.util.Locale;
import java.util.Optional;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.core.Model;

/** The consoles' names, as users type them. */
public final class Models {
    public static final String AUTO = "auto";

    private Models() {}

    public static String name(Model model) {
        return model.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The console of that name; empty for {@code auto}. */
    public static Optional<Model> parse(String name) throws UserError {
        if (name.equalsIgnoreCase(AUTO)) {
            return Optional.empty();
        }
        for (Model model : Model.values()) {
            if (name(model).equalsIgnoreCase(name)) {
                return Optional.of(model);
            }
        }
        throw new UserError(Wording.quote(name) + " is not a model. Choose auto, dmg, sgb, cgb or cgb-c.");
    }
}
