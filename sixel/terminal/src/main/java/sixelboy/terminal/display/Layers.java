package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;

/** What a terminal shows under one layout, in its three layers: the picture, the text over it, a preview over that. */
final class Layers {
    private final Arrangement arrangement;
    private final Fitting fitting;
    private final CellBuffer overlay;
    private CellDiff text;
    private final @Nullable PictureLayer picture;
    private @Nullable InsetLayer preview;

    Layers(Arrangement arrangement) {
        this.arrangement = arrangement;
        fitting = arrangement.fitting();
        overlay = new CellBuffer(fitting.screen().width(), fitting.screen().height());
        text = fitting.newDiff();
        Placement placement = arrangement.picture();
        picture = placement == null ? null : new PictureLayer(fitting, placement, arrangement.frameHeight());
    }

    Fitting fitting() {
        return fitting;
    }

    /** The overlay to show. After changing it, call {@link #paintOverlay}. */
    CellBuffer overlay() {
        return overlay;
    }

    void show(IndexedImage frame) {
        if (picture != null && arrangement.isFor(frame)) {
            picture.show(frame);
        } else if (picture != null) {
            picture.letGo();
        }
    }

    /** Cells that the text lays bare are wiped now, and get their picture back with the next painting of it. */
    void paintOverlay(Output out) {
        if (preview != null && !preview.shows(overlay.inset())) {
            preview.remove(text, out);
            preview = null;
            if (fitting.keepsImagesUnderText()) {
                clearScreen(out);
            }
        }
        if (preview == null) {
            preview = InsetLayer.of(overlay.inset(), fitting);
        }
        if (picture != null) {
            picture.expect(overlay, text);
        }
        paintText(out);
    }

    /** The limits are those of {@link PictureLayer#paint}. */
    void paintPicture(int sweepLimit, int stripLimit, Output out) {
        if (picture != null && picture.isDamaged() && picture.paint(overlay, text, sweepLimit, stripLimit, out)) {
            paintText(out);
        }
    }

    void repair(Output out) {
        if (picture != null) {
            picture.paintWhole(overlay, text, out);
            paintText(out);
        }
    }

    void erase(Output out) {
        if (picture != null) {
            picture.erase(out);
        }
        if (preview != null) {
            preview.remove(text, out);
        }
    }

    boolean isDamaged() {
        return picture != null && picture.isDamaged();
    }

    boolean isMidSweep() {
        return picture != null && picture.isMidSweep();
    }

    boolean needsRepair() {
        return picture != null && picture.isPatched() && fitting.needsRepair();
    }

    int repairBytes() {
        return picture == null ? 0 : picture.wholeBytes();
    }

    private void clearScreen(Output out) {
        out.ascii("\033[2J");
        text = fitting.newDiff();
        if (picture != null) {
            picture.forget();
        }
    }

    private void paintText(Output out) {
        if (preview != null) {
            preview.expect(overlay, text);
        }
        text.write(overlay, out);
        if (preview != null) {
            preview.paint(out);
        }
    }
}
