package sixelboy.app.testing;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.MachineOptions;
import sixelboy.app.shared.emulation.Setup;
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

    @Option(names = "--save", paramLabel = "FILE", description = "Start with this battery save. It is never written.")
    @Nullable
    Path save;

    Setup setup(Path rom) throws UserError {
        return machine.setup(rom).withSave(save);
    }
}
