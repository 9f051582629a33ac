package sixelboy.app.shared.look;

import java.util.Arrays;
import java.util.Locale;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;

/** A way to look at video memory, as a grid of things; {@link VideoSheet} draws it. */
public enum VideoView {
    TILES,
    /** The tile map at $9800. */
    MAP0,
    /** The tile map at $9C00. */
    MAP1,
    OBJECTS,
    PALETTES;

    public static VideoView named(String name) throws UserError {
        return Arrays.stream(values())
                .filter(view -> view.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new UserError(
                        Wording.quote(name) + " is not a view. Choose tiles, map0, map1, objects or palettes."));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
