package sixelboy.app.play;

import java.util.function.Consumer;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** Gives each frame the player's look, and hands the picture on. Not thread-safe. */
final class Pictures {
    private final Consumer<IndexedImage> viewer;
    private final IndexedImage image = Painter.newImage();
    private Frame latest = new Frame();
    private Frame earlier = new Frame();
    private Painter painter = new Painter(Palette.DEFAULT, false);
    private boolean blending;
    private int framesUnchanged;
    private boolean blank = true;

    /** The viewer must copy what it wants to keep. */
    Pictures(Consumer<IndexedImage> viewer) {
        this.viewer = viewer;
    }

    void use(Settings settings) {
        painter = new Painter(settings.palette(), settings.get(Setting.COLOUR_CORRECTION));
        blending = settings.get(Setting.FRAME_BLENDING);
        if (!blank) {
            paint();
            viewer.accept(image);
        }
    }

    void show(Frame frame) {
        framesUnchanged = !blank && frame.sameAs(latest) ? Math.min(2, framesUnchanged + 1) : 0;
        if (framesUnchanged < 2) {
            Frame spare = earlier;
            earlier = latest;
            latest = spare;
            latest.copyFrom(frame);
            if (blank) {
                earlier.copyFrom(frame);
                blank = false;
            }
            if (framesUnchanged == 0 || blending) {
                paint();
            }
        }
        viewer.accept(image);
    }

    /** Shows a frame that does not follow from the last, so that nothing of that one lingers. */
    void cutTo(Frame frame) {
        blank = true;
        show(frame);
    }

    /** The picture on screen, as a new image. */
    IndexedImage copy() {
        IndexedImage copy = Painter.newImage();
        copy.copyFrom(image);
        return copy;
    }

    /** Any frame in the present look, as a new image. */
    IndexedImage of(Frame frame) {
        return painter.paint(frame);
    }

    private void paint() {
        if (blending) {
            painter.blend(latest, earlier, image);
        } else {
            painter.paint(latest, image);
        }
    }
}
