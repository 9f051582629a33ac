package sixelboy.app.play.screen;

import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.GameStatus;
import sixelboy.app.play.game.Motion;

/**
 * What the overlay says about the game.
 *
 * @param rates null until the game has run long enough to tell
 */
public record Status(
        String title,
        GameStatus game,
        Motion motion,
        Cable cable,
        @Nullable Rates rates,
        int slot,
        boolean muted) {

    /**
     * How well the game keeps up.
     *
     * @param speed in percent of a real console's
     * @param framesPerSecond as the terminal shows them
     */
    public record Rates(int speed, int framesPerSecond, long bytesPerSecond) {}
}
