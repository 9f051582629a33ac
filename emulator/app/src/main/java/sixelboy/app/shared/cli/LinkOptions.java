package sixelboy.app.shared.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.core.LinkCable;

/** The second console, as a picocli mixin or from a suite's keys of the same names. */
public final class LinkOptions {
    @Option(names = "--link", paramLabel = "ROM", description = "Run a second console with this ROM, on a link cable.")
    @Nullable
    public Path rom;

    @Option(names = "--link-input", paramLabel = "FILE", description = "The second console's input script.")
    @Nullable
    public Path input;

    @Option(names = "--link-save", paramLabel = "FILE", description = "Its battery save, which is never written.")
    @Nullable
    public Path save;

    @Option(
            names = "--head-start",
            paramLabel = "CLOCKS",
            converter = Converters.Clocks.class,
            description = "Switch the first console on this much sooner. Default: " + LinkCable.USUAL_HEAD_START
                    + "; a frame has 70224.")
    @Nullable
    public Integer headStart;

    /** Adds the second console, if there is one. It has the first's model and boot ROM, and for that ROM its patches. */
    public Setup addTo(Setup first) throws UserError {
        if (rom == null) {
            if (input != null || save != null || headStart != null) {
                throw withoutSecond(input != null ? "link-input" : save != null ? "link-save" : "head-start");
            }
            return first;
        }
        List<Path> patches = first.isOf(rom) ? first.patches() : List.of();
        Setup second = new Setup(rom, patches, first.model(), input, null, first.bootRom()).withSave(save);
        return first.with(new Setup.SecondConsole(second, headStart != null ? headStart : LinkCable.USUAL_HEAD_START));
    }

    /** The mistake of an option or key that needs a second console where there is none. */
    public static UserError withoutSecond(String name) {
        return new UserError("'" + name + "' is about a second console. Name its ROM with 'link'.");
    }
}
