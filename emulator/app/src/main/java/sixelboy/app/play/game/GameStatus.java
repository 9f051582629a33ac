package sixelboy.app.play.game;

import java.util.OptionalInt;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Model;

/**
 * What the thread that runs the game tells the others.
 *
 * @param hasBorder whether there is a Super Game Boy's border that may be shown
 * @param pads how many pads the game reads
 * @param lockedAt the address of the illegal opcode that has locked the CPU
 * @param still the picture when the game was last paused
 */
public record GameStatus(
        Model model,
        boolean hasBorder,
        int pads,
        int rewindSeconds,
        boolean recordingGif,
        OptionalInt lockedAt,
        IndexedImage still) {}
