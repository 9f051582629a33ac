package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;

/** A layout with all that the presenter needs to follow it. The picture is null where it does not fit. */
record Arrangement(
        Fitting fitting, Layout layout, @Nullable Placement picture, int frameWidth, int frameHeight, boolean grid) {
    Arrangement(Fitting fitting, Layout layout, @Nullable Placement picture, int frameWidth, int frameHeight) {
        this(fitting, layout, picture, frameWidth, frameHeight, false);
    }

    Arrangement withGrid(boolean wanted) {
        return new Arrangement(fitting, layout, picture, frameWidth, frameHeight, wanted);
    }

    boolean isFor(IndexedImage frame) {
        return frame.width() == frameWidth && frame.height() == frameHeight;
    }
}
