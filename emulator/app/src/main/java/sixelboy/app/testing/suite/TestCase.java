package sixelboy.app.testing.suite;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.testing.check.Setup;

/**
 * One run of a ROM, with the checkpoints on its way.
 *
 * @param origin the start of a message about a mistake in it: a suite's name and line, or nothing
 * @param symbols null for the file beside the ROM
 */
public record TestCase(
        String name,
        String origin,
        Setup setup,
        @Nullable Path symbols,
        Palette palette,
        List<CheckpointOptions> checkpoints) {

    boolean stopsOnlyAtFrames() {
        return checkpoints.stream().allMatch(CheckpointOptions::isAtFrame);
    }
}
