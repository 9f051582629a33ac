package sixelboy.terminal.display;

import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.cells.Rect;

/** An overlay's inset on the screen: a still image that lies on top of the text. */
final class InsetLayer {
    private final Placement placement;
    private final int number;
    private final ImageSender sender;
    private final Rect cells;
    private IndexedImage image;
    private boolean stale = true;

    /** {@code number} tells it from the other images on the screen. */
    InsetLayer(IndexedImage image, Placement placement, Fitting fitting, int number) {
        this.image = image;
        this.placement = placement;
        this.number = number;
        sender = fitting.newSender(placement, number);
        cells = placement.cells();
    }

    int number() {
        return number;
    }

    /** Goes on to an image that covers the present one exactly, which saves wiping that. Returns whether it does. */
    @SuppressWarnings("ReferenceEquality") // An inset's image does not change, so the same object is the same picture.
    boolean changeTo(IndexedImage next, Placement where) {
        boolean covers = where.cells().equals(cells)
                && where.scale() == placement.scale()
                && next.width() == image.width()
                && next.height() == image.height();
        if (covers) {
            stale |= next != image;
            image = next;
        }
        return covers;
    }

    /** Notes the text that is about to be written over the image. */
    void expect(CellBuffer overlay, CellDiff text) {
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                if (text.differs(overlay, x, y)) {
                    sender.forget(x, y);
                    stale = true;
                }
            }
        }
    }

    /** Notes that a Sixel screen shows none of it. */
    void forget() {
        stale = true;
    }

    void paint(Output out) {
        if (stale) {
            stale = false;
            var all = new Box().set(0, 0, placement.columns(), placement.rows());
            sender.paint(image, all, null, out);
        }
    }

    /** Has the text under the image written again, which wipes it. */
    void remove(CellDiff text, Output out) {
        sender.erase(out);
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                text.forget(x, y);
            }
        }
    }
}
