package sixelboy.app.testing.suite;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.trace.StrictCheck;

/**
 * What a run is watched for, as the user wrote it.
 *
 * @param symbols null for the files beside the ROM
 * @param strict empty for a run that is not strict
 */
public record InspectionOptions(@Nullable Path symbols, Set<StrictCheck> strict, List<String> excuses) {}
