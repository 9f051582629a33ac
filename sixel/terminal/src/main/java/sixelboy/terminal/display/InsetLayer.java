package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellBuffer.Inset;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.cells.Rect;

/** An overlay's inset on the screen: a still image that lies on top of the text. */
final class InsetLayer {
    private final Inset inset;
    private final Placement placement;
    private final ImageSender sender;
    private final Rect cells;
    private boolean stale = true;

    private InsetLayer(Inset inset, Placement placement, ImageSender sender) {
        this.inset = inset;
        this.placement = placement;
        this.sender = sender;
        cells = placement.cells();
    }

    /** Null if there is no inset, or no room for it. */
    static @Nullable InsetLayer of(@Nullable Inset inset, Fitting fitting) {
        Placement placement = inset == null ? null : fitting.place(inset);
        return inset == null || placement == null
                ? null
                : new InsetLayer(inset, placement, fitting.newSender(placement, 1));
    }

    @SuppressWarnings("ReferenceEquality") // An inset's image does not change, so the same object is the same picture.
    boolean shows(@Nullable Inset other) {
        return other != null && other.image() == inset.image() && other.area().equals(inset.area());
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

    void paint(Output out) {
        if (stale) {
            stale = false;
            var all = new Box().set(0, 0, placement.columns(), placement.rows());
            sender.paint(inset.image(), all, null, out);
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
