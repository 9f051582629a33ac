package sixelboy.app.testing;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.MachineOptions;
import sixelboy.app.shared.look.Palette;

/** The options that {@code dump} and {@code test} share, as a picocli mixin. */
final class RunOptions {
    @Mixin
    final MachineOptions machine = new MachineOptions();

    @Option(
            names = "--palette",
            paramLabel = "NAME",
            converter = Converters.PaletteName.class,
            description = "A DMG's colours: reference (the default: four even greys), meadow, classic, pocket and"
                    + " others, or your own as RRGGBB,RRGGBB,RRGGBB,RRGGBB.")
    Palette palette = Palette.REFERENCE;
}
