package sixelboy.app.shared.look;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.SgbBorder;

/** Gives a run of frames their look, and blends each with the one before if asked. Not thread-safe. */
public final class Pictures {
    private final Painter painter;
    private final boolean blending;
    private final Frame previous = new Frame();
    private IndexedImage image = Painter.newImage();
    private @Nullable SgbBorder border;
    private int backdrop;
    private @Nullable Framing covering;
    private @Nullable Framing framing;
    private boolean cut = true;

    /** Whether the image is of one frame blended with itself, so that more of that frame would change nothing. */
    private boolean settled;

    public Pictures(Painter painter, boolean blending) {
        this.painter = painter;
        this.blending = blending;
    }

    /** The {@link #whole} picture of one frame. */
    public static IndexedImage of(Frame frame, Painter painter) {
        var pictures = new Pictures(painter, false);
        pictures.add(frame);
        return pictures.whole();
    }

    /** Takes the next frame. */
    public void add(Frame frame) {
        border = frame.border().orElse(null);
        backdrop = frame.backdrop();
        if (!blending) {
            image = painter.paintNext(frame);
            return;
        }
        boolean same = !cut && frame.sameAs(previous);
        if (!same || !settled) {
            painter.blend(frame, cut ? frame : previous, image);
            previous.copyFrom(frame);
        }
        settled = same;
        cut = false;
    }

    /** Notes that the next frame does not follow from the last, so that nothing of that one lingers. */
    public void cut() {
        cut = true;
    }

    /** The present screen, with what a border lays over it, in an image that changes with the next frame. Do not change it. */
    public IndexedImage image() {
        if (border == null) {
            return image;
        }
        covering = covering != null ? covering : new Framing(false);
        return covering.under(image, border, backdrop);
    }

    /** The same with all that the console shows, which for a Super Game Boy includes the border. */
    public IndexedImage whole() {
        return border == null ? image : framing().under(image, border, backdrop);
    }

    /** The screen of another console in a Super Game Boy's border. The game is not made for it, so it covers nothing. */
    public IndexedImage inside(BorrowedBorder borrowed) {
        return framing().inside(image, borrowed.border(), borrowed.backdrop());
    }

    private Framing framing() {
        framing = framing != null ? framing : new Framing(true);
        return framing;
    }

    /** The present picture, as a new image. */
    public IndexedImage copy() {
        IndexedImage copy = Painter.newImage();
        copy.copyFrom(image());
        return copy;
    }
}
