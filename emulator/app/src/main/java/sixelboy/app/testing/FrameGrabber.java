package sixelboy.app.testing;

import sixelboy.app.shared.UserError;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.testing.check.Playthrough;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** Runs a console from picture to picture. */
final class FrameGrabber {
    private final Playthrough run;
    private final Painter painter;
    private final boolean blends;
    private final Frame previous = new Frame();
    private final IndexedImage image = Painter.newImage();

    FrameGrabber(Playthrough run, Painter painter, boolean blends) {
        this.run = run;
        this.painter = painter;
        this.blends = blends;
    }

    /** Runs until this many frames are complete. */
    void runTo(int frame) throws UserError {
        run.wantPicturesFrom(blends ? frame - 1 : frame);
        while (run.frames() < frame) {
            if (blends && run.frames() == frame - 1) {
                previous.copyFrom(run.gameBoy().frame());
            }
            run.step();
        }
    }

    /** The screen, in an image that the next call reuses. */
    IndexedImage picture() {
        if (blends && run.frames() > 1) {
            painter.blend(run.gameBoy().frame(), previous, image);
        } else {
            painter.paint(run.gameBoy().frame(), image);
        }
        return image;
    }
}
