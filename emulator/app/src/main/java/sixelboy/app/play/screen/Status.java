package sixelboy.app.play.screen;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.Motion;
import sixelboy.core.Model;

/**
 * What the overlay says about the game.
 *
 * @param rates null until the game has run long enough to tell
 * @param lockedAt the address of the illegal opcode that has locked the CPU
 */
public record Status(
        String title,
        Model model,
        Motion motion,
        @Nullable Rates rates,
        int slot,
        int rewindSeconds,
        boolean muted,
        boolean recordingGif,
        OptionalInt lockedAt) {

    /**
     * How well the game keeps up.
     *
     * @param speed in percent of a real console's
     * @param framesPerSecond as the terminal shows them
     */
    public record Rates(int speed, int framesPerSecond, long bytesPerSecond) {}
}
