package sixelboy.app.testing;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.MachineOptions;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.testing.check.Setup;

/** The options that {@code dump} and {@code test} share, as a picocli mixin. */
final class RunOptions {
    @Mixin
    final MachineOptions machine = new MachineOptions();

    @Option(names = "--state", paramLabel = "FILE", description = "Start from this saved state instead of power-on.")
    @Nullable
    Path state;

    @Option(
            names = "--palette",
            paramLabel = "NAME",
            converter = Converters.PaletteName.class,
            description = "A DMG's colours: reference (the default: four even greys), meadow, classic, pocket and"
                    + " others, or your own as RRGGBB,RRGGBB,RRGGBB,RRGGBB.")
    Palette palette = Palette.REFERENCE;

    Setup setup(Path rom) throws UserError {
        return new Setup(
                rom, machine.patches(), machine.model().orElse(null), machine.input(), state, machine.bootRom());
    }
}
