package sixelboy.app.play.game;

import java.util.OptionalInt;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Model;

/**
 * What the thread that runs the game tells the others.
 *
 * @param lockedAt the address of the illegal opcode that has locked the CPU
 * @param still the picture when the game was last paused
 */
public record GameStatus(
        Model model, int rewindSeconds, boolean recordingGif, OptionalInt lockedAt, IndexedImage still) {}
