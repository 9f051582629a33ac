package sixelboy.app.shared.look;

import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** Gives a run of frames their look, and blends each with the one before if asked. Not thread-safe. */
public final class Pictures {
    private final Painter painter;
    private final boolean blending;
    private final Frame previous = new Frame();
    private IndexedImage image = Painter.newImage();
    private boolean cut = true;

    /** Whether the image is of one frame blended with itself, so that more of that frame would change nothing. */
    private boolean settled;

    public Pictures(Painter painter, boolean blending) {
        this.painter = painter;
        this.blending = blending;
    }

    /** Takes the next frame. */
    public void add(Frame frame) {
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

    /** The present picture, in an image that changes with the next frame. Do not change it. */
    public IndexedImage image() {
        return image;
    }

    /** The present picture, as a new image. */
    public IndexedImage copy() {
        IndexedImage copy = Painter.newImage();
        copy.copyFrom(image);
        return copy;
    }
}
