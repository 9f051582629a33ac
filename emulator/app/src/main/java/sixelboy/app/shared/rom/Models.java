package sixelboy.app.shared.rom;

import java.util.Locale;
import java.util.Optional;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.core.CartridgeInfo;
import sixelboy.core.Model;

/** The consoles' names, as users type them. */
public final class Models {
    public static final String AUTO = "auto";

    private Models() {}

    public static String name(Model model) {
        return model.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** What its maker calls it. */
    public static String fullName(Model model) {
        return switch (model) {
            case DMG -> "Game Boy";
            case SGB -> "Super Game Boy";
            case CGB, CGB_C -> "Game Boy Color";
        };
    }

    /** The console on which a cartridge has the most colour. */
    public static Model forPlay(CartridgeInfo cartridge) {
        return cartridge.superGameBoy() && !cartridge.colour() ? Model.SGB : cartridge.bestModel();
    }

    /** Whether the cartridge's game runs there, and does not only ask for another console. */
    public static boolean runs(CartridgeInfo cartridge, Model model) {
        return !cartridge.colourOnly() || model == Model.CGB || model == Model.CGB_C;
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
