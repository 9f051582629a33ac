package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;

/**
 * Turns a frame into the image that is sent. Usually that is the frame itself. Behind a menu it is faded. It is enlarged
 * here, and not by the sender, if it gets a grid, or if its placement is a few lines short, which are then left out at
 * even distances.
 */
final class Lens {
    // How much of a colour is its own, and not the background's or black.
    private static final int FADED_PERCENT = 30;
    private static final int GRID_PERCENT = 80;

    /** Smaller pixels would be more line than pixel. */
    private static final int LEAST_GRID_SCALE = 3;

    private final Placement placement;
    private final int background;
    private final boolean hasGrid;
    private final int scale;
    private final int width;
    private final int height;
    private final IndexedImage line;
    private final IndexedImage gridLine;
    private @Nullable IndexedImage made;
    /** For each of the frame's indices, the made image's for the pixel, and then for its grid. */
    private int[] indices = {};

    private boolean fades;

    Lens(Arrangement arrangement, Placement placement) {
        Fitting fitting = arrangement.fitting();
        background = fitting.terminal().background();
        hasGrid = arrangement.grid() && !fitting.graphics().isBlocks() && placement.scale() >= LEAST_GRID_SCALE;
        int fullHeight = arrangement.frameHeight() * placement.scale();
        boolean enlarges = hasGrid || placement.height() < fullHeight;
        this.placement = enlarges ? placement.atScale(1) : placement;
        scale = enlarges ? placement.scale() : 1;
        width = arrangement.frameWidth() * scale;
        height = enlarges ? Math.min(placement.height(), fullHeight) : arrangement.frameHeight();
        line = new IndexedImage(width, 1);
        gridLine = new IndexedImage(width, 1);
    }

    /** Where its images go. */
    Placement placement() {
        return placement;
    }

    /** Returns whether that is a change. */
    boolean fade(boolean wanted) {
        boolean before = fades;
        fades = wanted;
        return fades != before;
    }

    /** The result holds until the next call. */
    IndexedImage imageOf(IndexedImage frame) {
        if (scale == 1 && !fades) {
            return frame;
        } else if (made == null) {
            made = new IndexedImage(width, height);
        }
        takeColours(frame, made);
        for (int y = 0, filled = -1; y < height; y++) {
            int row = y * frame.height() / height;
            if (row != filled) {
                fillLines(frame, row);
                filled = row;
            }
            made.setPixels(hasGrid && y % scale == scale - 1 ? gridLine : line, 0, y);
        }
        return made;
    }

    private void takeColours(IndexedImage frame, IndexedImage image) {
        indices = indices.length < 2 * frame.colourCount() ? new int[4 * frame.colourCount()] : indices;
        image.clearPalette();
        for (int index = 0; index < frame.colourCount(); index++) {
            int rgb = fades ? mix(frame.colour(index), FADED_PERCENT, background) : frame.colour(index);
            indices[2 * index] = image.indexOf(rgb);
            indices[2 * index + 1] = image.indexOf(hasGrid && !fades ? mix(rgb, GRID_PERCENT, 0) : rgb);
        }
    }

    private void fillLines(IndexedImage frame, int row) {
        for (int x = 0; x < frame.width(); x++) {
            int at = 2 * frame.index(x, row);
            for (int copy = 0; copy < scale; copy++) {
                line.set(x * scale + copy, 0, indices[copy == scale - 1 ? at + 1 : at]);
                gridLine.set(x * scale + copy, 0, indices[at + 1]);
            }
        }
    }

    private static int mix(int rgb, int percent, int other) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int sum = (rgb >> shift & 0xFF) * percent + (other >> shift & 0xFF) * (100 - percent);
            mixed |= (sum / 100) << shift;
        }
        return mixed;
    }
}
