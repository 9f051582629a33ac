package sixelboy.app.shared.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.debug.InspectionOptions;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.trace.StrictCheck;

/** The options of the commands that run a ROM by themselves, as a picocli mixin. */
public final class RunOptions {
    @Mixin
    final MachineOptions machine = new MachineOptions();

    @Option(names = "--save", paramLabel = "FILE", description = "Start with this battery save. It is never written.")
    @Nullable
    Path save;

    @Option(
            names = "--sym",
            paramLabel = "FILE",
            description = "A .sym, .noi or .cdb file. Default: those beside the ROM.")
    @Nullable
    public Path symbols;

    @Option(
            names = "--dbg",
            paramLabel = "FILE",
            description = "A debugfile of assertions and logs. Default: the one beside the ROM.")
    @Nullable
    Path debugfile;

    @Option(names = "--no-dbg", description = "Read no debugfile.")
    boolean ignoresDebugfile;

    public Setup setup(Path rom) throws UserError {
        return machine.setup(rom).withSave(save);
    }

    public InspectionOptions inspection(Set<StrictCheck> strict, List<String> excuses) {
        return new InspectionOptions(symbols, debugfile, ignoresDebugfile, strict, excuses);
    }
}
