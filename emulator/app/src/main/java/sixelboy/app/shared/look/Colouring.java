package sixelboy.app.shared.look;

import org.jspecify.annotations.Nullable;
import sixelboy.core.Frame;

/** The RGB that each of the console's shades or colours is shown in. */
final class Colouring {
    private final int[] shades;
    private final @Nullable ColourCorrection correction;

    Colouring(Palette palette, boolean colourCorrection) {
        shades = new int[palette.colours().size()];
        for (int i = 0; i < shades.length; i++) {
            shades[i] = palette.colours().get(i);
        }
        correction =
                colourCorrection && !palette.name().equals(Palette.REFERENCE.name()) ? new ColourCorrection() : null;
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
