package sixelboy.app.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.script.InputScript;
import sixelboy.core.Model;

/**
 * What the command line asks of a game.
 *
 * @param model overrules the settings
 * @param frameLimit quit after this many frames; 0 for never
 */
record Launch(
        Optional<Model> model,
        List<Path> patches,
        @Nullable Path bootRom,
        @Nullable InputScript script,
        @Nullable Path recording,
        long frameLimit) {

    /** For the games that are opened later: patches, scripts and boot ROMs fit one game or one console only. */
    Launch forLaterGames() {
        return new Launch(Optional.empty(), List.of(), null, null, null, frameLimit);
    }

    /** Whether the game will run by itself, so that there is nothing to resume. */
    boolean isUnattended() {
        return script != null || frameLimit > 0;
    }
}
