package sixelboy.app.shared.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.rom.Models;

/** The options of every command that runs a ROM, as a picocli mixin. */
public final class MachineOptions {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "The console: auto (the default: what the cartridge is made for), dmg, sgb, cgb or cgb-c.")
    String model = Models.AUTO;

    @Option(names = "--input", paramLabel = "FILE", description = "Press the buttons that this input script names.")
    @Nullable
    Path input;

    @Option(
            names = "--patch",
            paramLabel = "FILE",
            description = "Apply an IPS, BPS or UPS patch; may be repeated. The ROM file is not changed.")
    List<Path> patches = new ArrayList<>();

    @Option(names = "--boot-rom", paramLabel = "FILE", description = "Start in your own boot ROM. None is needed.")
    @Nullable
    Path bootRom;

    @Option(names = "--state", paramLabel = "FILE", description = "Start from this saved state instead of power-on.")
    @Nullable
    Path state;

    @Option(
            names = "--camera",
            paramLabel = "PICTURE",
            description = "What a Game Boy Camera sees: a PNG, JPEG, GIF or BMP. Default: a test card.")
    @Nullable
    Path camera;

    public Setup setup(Path rom) throws UserError {
        return new Setup(rom, List.copyOf(patches), Models.parse(model).orElse(null), input, state, bootRom)
                .withCamera(camera);
    }
}
