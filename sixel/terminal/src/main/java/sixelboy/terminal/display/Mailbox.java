package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;

/**
 * Hands frames and overlays from the program to the presenter. The newest wins, except that the last odd and the last
 * even frame are both kept: a presenter that drops frames takes them in turn, so that what blinks on every other frame
 * is seen to blink.
 */
final class Mailbox {
    private final int width;
    private final int height;
    private final IndexedImage[] frames;
    private long posted;
    private long taken;
    private @Nullable Arrangement arrangement;
    private CellBuffer overlay = new CellBuffer(0, 0);
    private boolean overlayIsNew;
    private boolean uncovered;

    Mailbox(int width, int height) {
        this.width = width;
        this.height = height;
        frames = new IndexedImage[] {newImage(), newImage()};
    }

    IndexedImage newImage() {
        return new IndexedImage(width, height);
    }

    /** The one copy that is made of a frame on its way to the terminal. */
    synchronized void post(IndexedImage frame) {
        int next = (int) (posted + 1) & 1;
        if (frames[next].width() != frame.width() || frames[next].height() != frame.height()) {
            frames[next] = new IndexedImage(frame.width(), frame.height());
        }
        frames[next].copyFrom(frame);
        posted++;
    }

    /** An overlay that was drawn for another size of screen is dropped. */
    synchronized void post(CellBuffer cells) {
        if (cells.area().width() == overlay.area().width()
                && cells.area().height() == overlay.area().height()) {
            overlay.copyFrom(cells);
            overlayIsNew = true;
        }
    }

    synchronized void post(Arrangement next) {
        arrangement = next;
        overlay = new CellBuffer(
                next.layout().screen().width(), next.layout().screen().height());
        overlayIsNew = false;
    }

    synchronized void postUncovered() {
        uncovered = true;
    }

    synchronized boolean takeUncovered() {
        boolean was = uncovered;
        uncovered = false;
        return was;
    }

    synchronized boolean hasNews() {
        return taken < posted || arrangement != null || overlayIsNew || uncovered;
    }

    synchronized @Nullable Arrangement takeArrangement() {
        Arrangement next = arrangement;
        arrangement = null;
        return next;
    }

    synchronized boolean takeOverlay(CellBuffer into) {
        if (!overlayIsNew || arrangement != null) {
            return false;
        }
        into.copyFrom(overlay);
        overlayIsNew = false;
        return true;
    }

    /**
     * Hands over a frame that is newer than the last one taken, if there is one, and keeps a spare image in its place.
     *
     * @param alternate whether to prefer odd after even and even after odd, or insist on the same again
     */
    synchronized @Nullable IndexedImage swapFrame(boolean alternate, IndexedImage spare) {
        boolean newestIsSame = (posted - taken) % 2 == 0;
        long wanted = newestIsSame == alternate ? posted - 1 : posted;
        if (wanted <= taken || arrangement != null) {
            return null;
        }
        IndexedImage frame = frames[(int) wanted & 1];
        frames[(int) wanted & 1] = spare;
        taken = wanted;
        return frame;
    }
}
