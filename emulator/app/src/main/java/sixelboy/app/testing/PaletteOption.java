package sixelboy.app.testing;

import picocli.CommandLine.Option;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.look.Palette;

/** {@code --palette} for {@code dump} and {@code test}, as a picocli mixin. */
final class PaletteOption {
    @Option(
            names = "--palette",
            paramLabel = "NAME",
            converter = Converters.PaletteName.class,
            description = "A DMG's colours: reference (the default: four even greys), meadow, classic, pocket and"
                    + " others, or your own as RRGGBB,RRGGBB,RRGGBB,RRGGBB.")
    Palette palette = Palette.REFERENCE;
}
