package sixelboy.app.play.screen;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.Cable;
import sixelboy.app.play.game.GameStatus;
import sixelboy.app.play.game.Motion;

/**
 * What the overlay says about the game.
 *
 * @param titles of each console at this terminal
 * @param stepping whether the player is looking at single frames, which nothing may then cover
 * @param rates null while they are not shown
 */
public record Status(
        List<String> titles,
        GameStatus game,
        Motion motion,
        boolean stepping,
        Cable cable,
        @Nullable Rates rates,
        int slot,
        boolean muted) {

    /** The title of the game that the main keys play. */
    String title() {
        return titles.get(cable == Cable.KEYS_ON_SECOND ? 1 : 0);
    }

    /**
     * How well the game keeps up.
     *
     * @param speed in percent of a real console's
     * @param framesPerSecond as the terminal shows them
     */
    public record Rates(int speed, int framesPerSecond, long bytesPerSecond) {}
}
