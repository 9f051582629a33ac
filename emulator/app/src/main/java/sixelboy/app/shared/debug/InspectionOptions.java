package sixelboy.app.shared.debug;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.symbols.Symbols;
import sixelboy.app.shared.trace.StrictCheck;

/**
 * What a run is watched for, as the user wrote it.
 *
 * @param symbols null for the files beside the ROM
 * @param debugfile null for the one beside the ROM, if there is one
 * @param ignoresDebugfile whether that one is left unread
 * @param strict empty for a run that is not strict
 */
public record InspectionOptions(
        @Nullable Path symbols,
        @Nullable Path debugfile,
        boolean ignoresDebugfile,
        Set<StrictCheck> strict,
        List<String> excuses) {
    /** The files that such a run of this ROM may read, whether or not they are there. */
    public List<Path> files(Path rom) {
        List<Path> files = new ArrayList<>(symbols != null ? List.of(symbols) : Symbols.filesBeside(rom));
        files.add(debugfile != null ? debugfile : UserFiles.beside(rom, "dbg"));
        return files;
    }

    @Nullable
    Path debugfileOf(Path rom) {
        if (ignoresDebugfile || debugfile != null) {
            return ignoresDebugfile ? null : debugfile;
        }
        Path beside = UserFiles.beside(rom, "dbg");
        return Files.exists(beside) && Debugfile.isOne(beside) ? beside : null;
    }
}
