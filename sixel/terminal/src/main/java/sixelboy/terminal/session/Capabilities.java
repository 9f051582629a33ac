package sixelboy.terminal.session;

import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.theme.Backdrop;

/**
 * What a terminal can do, by its own account.
 *
 * @param name the name and version that it gives, or empty
 * @param answers whether it has answered the queries at all
 * @param acknowledges whether it answers status requests, by which frames are paced
 * @param registers the most colours in one Sixel image
 * @param maxImageWidth the widest Sixel image, in pixels
 * @param maxImageHeight the tallest Sixel image, in pixels
 * @param synchronizes whether it can hold back painting until a frame is whole (mode 2026)
 * @param finestBlocks the finest block characters that it is known to draw
 */
public record Capabilities(
        Family family,
        String name,
        boolean answers,
        boolean acknowledges,
        boolean sixel,
        int registers,
        int maxImageWidth,
        int maxImageHeight,
        boolean kittyGraphics,
        boolean synchronizes,
        boolean trueColour,
        BlockShape finestBlocks,
        Backdrop backdrop) {

    /** The terminals whose habits differ in ways that no query tells. */
    public enum Family {
        XTERM,
        FOOT,
        WINDOWS_TERMINAL,
        TMUX,
        OTHER
    }
}
