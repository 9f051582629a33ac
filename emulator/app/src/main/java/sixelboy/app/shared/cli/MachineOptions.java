package sixelboy.app.shared.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Models;
import sixelboy.app.shared.script.InputScript;
import sixelboy.core.Model;

/** The options of every command that runs a ROM, as a picocli mixin. */
public final class MachineOptions {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = "The console: auto (the default: what the cartridge is made for), dmg, cgb or cgb-c.")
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

    /** The console asked for; empty for {@code auto}. */
    public Optional<Model> model() throws UserError {
        return Models.parse(model);
    }

    /** The input script, which is empty if none was named. */
    public InputScript readScript() throws UserError {
        return input == null ? InputScript.EMPTY : InputScript.read(input);
    }

    public @Nullable Path input() {
        return input;
    }

    public List<Path> patches() {
        return List.copyOf(patches);
    }

    public @Nullable Path bootRom() {
        return bootRom;
    }
}
