package sixelboy.app.shared.look;

import java.util.Optional;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.SgbBorder;

/** A game sends its border only to a Super Game Boy. For another console it is taken from a run that nobody sees. */
public record BorrowedBorder(SgbBorder border, int backdrop) {
    private static final int MOST_FRAMES = 600;

    /** Time for tiles that follow the map, and for the colour behind them. */
    private static final int FRAMES_TO_SETTLE = 80;

    /** Runs a Super Game Boy that has just been switched on. Empty if the game sends no border in ten seconds. */
    public static Optional<BorrowedBorder> from(GameBoy sgb) {
        Frame frame = sgb.frame();
        for (int frames = 0; frames < MOST_FRAMES; frames++) {
            sgb.runFrames(1);
            if (!frame.border().orElseThrow().isBlank()) {
                sgb.runFrames(FRAMES_TO_SETTLE);
                return frame.border().map(border -> new BorrowedBorder(border, frame.backdrop()));
            }
        }
        return Optional.empty();
    }
}
