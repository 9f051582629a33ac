package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.Region;

/**
 * A layout with all that the presenter needs to follow it. The picture is null where it does not fit.
 *
 * @param moving the frame's pixels that are not of a still margin
 */
record Arrangement(
        Fitting fitting,
        Layout layout,
        @Nullable Placement picture,
        int frameWidth,
        int frameHeight,
        boolean grid,
        Region moving) {
    Arrangement(Fitting fitting, Layout layout, @Nullable Placement picture, int frameWidth, int frameHeight) {
        this(fitting, layout, picture, frameWidth, frameHeight, false, new Region(0, 0, frameWidth, frameHeight));
    }

    Arrangement withGrid(boolean wanted) {
        return new Arrangement(fitting, layout, picture, frameWidth, frameHeight, wanted, moving);
    }

    Arrangement withMoving(Region part) {
        return new Arrangement(fitting, layout, picture, frameWidth, frameHeight, grid, part);
    }

    boolean isFor(IndexedImage frame) {
        return frame.width() == frameWidth && frame.height() == frameHeight;
    }
}
