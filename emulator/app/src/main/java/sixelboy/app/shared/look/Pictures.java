package sixelboy.app.shared.look;

import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** Gives a run of frames their look, and paints a frame only if that changes the picture. Not thread-safe. */
public final class Pictures {
    private final IndexedImage blended = Painter.newImage();
    private IndexedImage image = blended;
    private Frame latest = new Frame();
    private Frame earlier = new Frame();
    private Painter painter;
    private boolean blending;
    private int framesUnchanged;
    private boolean cut = true;

    public Pictures(Painter painter, boolean blending) {
        this.painter = painter;
        this.blending = blending;
    }

    /** Changes the look, also of the present picture. */
    public void use(Painter newPainter, boolean blend) {
        painter = newPainter;
        blending = blend;
        paint();
    }

    /** Takes the next frame. */
    public void add(Frame frame) {
        // The painter itself finds what is unchanged, but for a blend.
        framesUnchanged = blending && !cut && frame.sameAs(latest) ? Math.min(2, framesUnchanged + 1) : 0;
        if (framesUnchanged < 2) {
            Frame spare = earlier;
            earlier = latest;
            latest = spare;
            latest.copyFrom(frame);
            if (cut) {
                earlier.copyFrom(frame);
                cut = false;
            }
            paint();
        }
    }

    /** Notes that the next frame does not follow from the last, so that nothing of that one lingers. */
    public void cut() {
        cut = true;
    }

    /** The present picture, in an image that changes with the next frame. */
    public IndexedImage image() {
        return image;
    }

    /** The present picture, as a new image. */
    public IndexedImage copy() {
        IndexedImage copy = Painter.newImage();
        copy.copyFrom(image);
        return copy;
    }

    private void paint() {
        if (blending) {
            painter.blend(latest, earlier, blended);
            image = blended;
        } else {
            image = painter.paintNext(latest);
        }
    }
}
