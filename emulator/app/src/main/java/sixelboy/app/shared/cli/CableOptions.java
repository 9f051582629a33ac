package sixelboy.app.shared.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.core.LinkCable;

/** The options about a second console that {@code play} has too, as a picocli mixin. */
public class CableOptions {
    @Option(names = "--link", paramLabel = "ROM", description = "Run a second console with this ROM, on a link cable.")
    @Nullable
    public Path rom;

    @Option(names = "--link-input", paramLabel = "FILE", description = "The second console's input script.")
    @Nullable
    public Path input;

    @Option(
            names = "--head-start",
            paramLabel = "CLOCKS",
            converter = Converters.Clocks.class,
            description = "Switch the first console on this much sooner. Default: " + LinkCable.USUAL_HEAD_START
                    + "; a frame has 70224.")
    @Nullable
    public Integer headStart;

    /** Adds the second console, if there is one. */
    public Setup addTo(Setup first) throws UserError {
        if (rom == null) {
            if (input != null || headStart != null) {
                throw withoutSecond(input != null ? "link-input" : "head-start");
            }
            return first;
        }
        return first.with(new Setup.SecondConsole(second(first, rom), clocksAhead()));
    }

    Setup second(Setup first, Path file) {
        return first.forSecond(file, input);
    }

    public int clocksAhead() {
        return headStart != null ? headStart : LinkCable.USUAL_HEAD_START;
    }

    /** The mistake of an option or key that needs a second console where there is none. */
    public static UserError withoutSecond(String name) {
        return new UserError("'" + name + "' is about a second console. Name its ROM with 'link'.");
    }
}
