package sixelboy.terminal.session;

import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.theme.Backdrop;

/**
 * What a terminal can do, by its own account and by what is known of its {@link Family}.
 *
 * @param name the name and version that it gives, or its family's name, or empty
 * @param answers whether it has answered the queries at all
 * @param acknowledges whether it answers status requests, by which frames are paced
 * @param registers the most colours in one Sixel image
 * @param maxImageWidth the widest Sixel image, in pixels
 * @param maxImageHeight the tallest Sixel image, in pixels
 * @param synchronizes whether it can hold back painting until a frame is whole (mode 2026)
 * @param finestBlocks the finest block characters that it is known to draw
 * @param background its colour as 0xRRGGBB; black if it does not say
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
        Backdrop backdrop,
        int background) {}
