package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;

/**
 * Turns a frame into the image that is sent. Nearly always that is the frame itself. Behind a menu it is faded, and
 * where its placement is a few lines short, it is enlarged here and those lines are left out at even distances.
 */
final class Lens {
    /** How much of a faded colour is its own, and not the background's. */
    private static final int OWN_PERCENT = 30;

    private final Placement placement;
    private final boolean squeezes;
    private final int background;
    private @Nullable IndexedImage made;
    private boolean fades;

    Lens(Placement placement, int frameHeight, int background) {
        this.placement = placement;
        squeezes = placement.height() < frameHeight * placement.scale();
        this.background = background;
    }

    /** Where its images go. */
    Placement placement() {
        return squeezes ? placement.atScale(1) : placement;
    }

    /** Returns whether that is a change. */
    boolean fade(boolean wanted) {
        boolean before = fades;
        fades = wanted;
        return fades != before;
    }

    /** The result holds until the next call. */
    IndexedImage imageOf(IndexedImage frame) {
        if (!squeezes && !fades) {
            return frame;
        } else if (made == null) {
            made = squeezes
                    ? new IndexedImage(placement.width(), placement.height())
                    : new IndexedImage(frame.width(), frame.height());
        }
        made.clearPalette();
        int scale = made.width() / frame.width();
        for (int y = 0; y < made.height(); y++) {
            int row = y * frame.height() / made.height();
            int last = -1;
            int index = 0;
            for (int x = 0; x < frame.width(); x++) {
                if (frame.index(x, row) != last) {
                    last = frame.index(x, row);
                    index = made.indexOf(fades ? faded(frame.colour(last)) : frame.colour(last));
                }
                for (int copy = 0; copy < scale; copy++) {
                    made.set(x * scale + copy, y, index);
                }
            }
        }
        return made;
    }

    private int faded(int rgb) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int sum = (rgb >> shift & 0xFF) * OWN_PERCENT + (background >> shift & 0xFF) * (100 - OWN_PERCENT);
            mixed |= (sum / 100) << shift;
        }
        return mixed;
    }
}
