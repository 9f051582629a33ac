package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Output;

/** Writes images for one place on the screen, in one graphics protocol. */
interface ImageSender {
    /**
     * Writes some cells of an image.
     *
     * @param cover the text that should lie on top, in the cells that are not clear
     */
    void paint(IndexedImage image, Box box, @Nullable CellBuffer cover, Output out);

    /** Whether {@link #paint} ignores the cover, which must then be written again. Otherwise it leaves holes for it. */
    boolean paintsOverText();

    /** Notes that a cell of the screen no longer shows what was painted there. */
    default void forget(int x, int y) {}

    /** Removes what writing text in the image's cells would not. */
    default void erase(Output out) {}
}
