package sixelboy.app.testing.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import sixelboy.app.shared.debug.InspectionOptions;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.symbols.Symbols;

/**
 * One run of a ROM, with the checkpoints on its way.
 *
 * @param origin the start of a message about a mistake in it: a suite's name and line, or nothing
 *
 */
public record TestCase(
        String name,
        String origin,
        Setup setup,
        InspectionOptions inspection,
        Palette palette,
        List<CheckpointOptions> checkpoints) {

    /** The files that the case reads. */
    public List<Path> files() {
        List<Path> files = new ArrayList<>(setup.files());
        files.addAll(inspection.files(setup.rom()));
        setup.second().ifPresent(second -> files.addAll(Symbols.filesBeside(second.rom())));
        for (CheckpointOptions checkpoint : checkpoints) {
            Stream.of(checkpoint.expect, checkpoint.linkExpect)
                    .filter(Objects::nonNull)
                    .forEach(files::add);
        }
        return files;
    }

    boolean stopsOnlyAtFrames() {
        return checkpoints.stream().allMatch(CheckpointOptions::isAtFrame);
    }
}
