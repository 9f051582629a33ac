package sixelboy.app.shared.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;

/** The printer, as a picocli mixin or from a suite's key of the same name. */
public final class PrinterOption {
    @Option(
            names = "--printer",
            paramLabel = "FOLDER",
            description = "Plug in a Game Boy Printer, which keeps each print there as a new PNG.")
    @Nullable
    public Path folder;

    /** Adds the printer, if there is one. */
    public Setup addTo(Setup setup) throws UserError {
        if (folder != null && setup.plugged() != null) {
            throw new UserError("A console has one link port. Choose 'link' or 'printer'.");
        }
        return folder == null ? setup : setup.with(new Setup.PrinterInto(folder));
    }
}
