package sixelboy.app.shared.look;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.core.Frame;

/** The RGB that each of the console's shades or colours is shown in. */
final class Colouring {
    private final int[] shades;
    private final boolean byTitle;
    private List<Integer> titlesColours = List.of();
    private final @Nullable ColourCorrection correction;

    Colouring(Palette palette, boolean colourCorrection) {
        // A record's own equals is slow to link.
        byTitle = palette.name().equals(Palette.BY_TITLE.name())
                && palette.colours().equals(Palette.BY_TITLE.colours());
        shades = new int[palette.colours().size()];
        for (int i = 0; i < shades.length; i++) {
            shades[i] = palette.colours().get(i);
        }
        correction =
                colourCorrection && !palette.name().equals(Palette.REFERENCE.name()) ? new ColourCorrection() : null;
    }

    /** Takes the colours of a frame's game, if they go by title. Returns whether they have changed. */
    @SuppressWarnings("ReferenceEquality") // Comparing lists would allocate in each frame.
    boolean follow(Frame frame) {
        if (!byTitle || frame.coloursByTitle() == titlesColours) {
            return false;
        }
        titlesColours = frame.coloursByTitle();
        for (int i = 0; i < titlesColours.size(); i++) {
            shades[i] = Frame.standardRgb(titlesColours.get(i), false);
        }
        return true;
    }

    int rgb(Frame.Kind kind, int colour) {
        if (kind == Frame.Kind.SHADES) {
            return shades[colour];
        }
        return correction == null || kind == Frame.Kind.SGB
                ? Frame.standardRgb(colour, false)
                : correction.rgb(colour & 0x7FFF);
    }
}
