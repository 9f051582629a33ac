package sixelboy.terminal.display;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellBuffer.Inset;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;

/** What a terminal shows under one layout, in its three layers: the picture, the text over it, insets over that. */
final class Layers {
    private final Arrangement arrangement;
    private final Fitting fitting;
    private final CellBuffer overlay;
    private CellDiff text;
    private final @Nullable PictureLayer picture;
    private final List<InsetLayer> insets = new ArrayList<>();
    private List<Inset> followed = List.of();

    Layers(Arrangement arrangement) {
        this.arrangement = arrangement;
        fitting = arrangement.fitting();
        overlay = new CellBuffer(fitting.screen().width(), fitting.screen().height());
        text = fitting.newDiff();
        Placement placement = arrangement.picture();
        picture = placement == null ? null : new PictureLayer(arrangement, placement);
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
        if (insetsHaveChanged()) {
            followInsets(out);
        }
        if (picture != null) {
            picture.expect(overlay, text);
        }
        paintText(out);
    }

    @SuppressWarnings("ReferenceEquality") // An inset's image does not change, so the same object is the same picture.
    private boolean insetsHaveChanged() {
        List<Inset> now = overlay.insets();
        boolean same = now.size() == followed.size();
        for (int i = 0; same && i < now.size(); i++) {
            same = now.get(i).image() == followed.get(i).image()
                    && now.get(i).area().equals(followed.get(i).area());
        }
        return !same;
    }

    private void followInsets(Output out) {
        followed = List.copyOf(overlay.insets());
        List<InsetLayer> gone = new ArrayList<>(insets);
        for (Inset inset : followed) {
            Placement placement = fitting.place(inset);
            if (placement != null && !gone.removeIf(layer -> layer.changeTo(inset.image(), placement))) {
                insets.add(new InsetLayer(inset.image(), placement, fitting, freeNumber()));
            }
        }
        insets.removeAll(gone);
        gone.forEach(layer -> layer.remove(text, out));
        if (!gone.isEmpty() && fitting.keepsImagesUnderText()) {
            clearScreen(out);
        }
    }

    /** The picture has number 0. */
    private int freeNumber() {
        var taken = new BitSet();
        insets.forEach(layer -> taken.set(layer.number()));
        return taken.nextClearBit(1);
    }

    /** The limits are those of {@link PictureLayer#paint}. */
    void paintPicture(int sweepLimit, int stripLimit, Output out) {
        if (picture != null && picture.isDamaged() && picture.paint(overlay, text, sweepLimit, stripLimit, out)) {
            paintText(out);
        }
    }

    void repair(Output out) {
        if (picture != null) {
            picture.paintMoving(overlay, text, out);
            paintText(out);
        }
    }

    /** Repairs leave out a still margin, so such a terminal may have lost it. */
    void uncovered() {
        if (picture != null && picture.hasMargin() && fitting.needsRepair()) {
            picture.forget();
        }
    }

    void erase(Output out) {
        if (picture != null) {
            picture.erase(out);
        }
        insets.forEach(inset -> inset.remove(text, out));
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
        return picture == null ? 0 : picture.movingBytes();
    }

    private void clearScreen(Output out) {
        out.ascii("\033[2J");
        text = fitting.newDiff();
        insets.forEach(InsetLayer::forget);
        if (picture != null) {
            picture.forget();
        }
    }

    private void paintText(Output out) {
        for (int i = 0; i < insets.size(); i++) {
            insets.get(i).expect(overlay, text);
        }
        text.write(overlay, out);
        for (int i = 0; i < insets.size(); i++) {
            insets.get(i).paint(out);
        }
    }
}
