package sixelboy.app.shared.look;

import static sixelboy.core.SgbBorder.SCREEN_X;
import static sixelboy.core.SgbBorder.SCREEN_Y;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.SgbBorder;

/**
 * Puts a run of screens into a Super Game Boy's border. The screen's colours keep their indices, so its pixels are only
 * copied, and the border is painted again only when it or the palette changes.
 */
final class Framing {
    private final IndexedImage image;
    private final boolean whole;
    private final int[] indices = new int[SgbBorder.PALETTE_SIZE];
    private @Nullable SgbBorder border;
    private byte[] pixels = {};
    private long used;

    /** The places in {@link #pixels} that lie over the screen, and are not clear. */
    private int[] cover = {};

    private int backdrop;
    private int screenColours = -1;

    /** @param whole false to show no more of the border than what lies over the screen */
    Framing(boolean whole) {
        this.whole = whole;
        image = whole ? new IndexedImage(SgbBorder.WIDTH, SgbBorder.HEIGHT) : Painter.newImage();
    }

    /** The screen with the border over it, in an image that the next call may change. */
    IndexedImage under(IndexedImage screen, SgbBorder next, int nextBackdrop) {
        take(next);
        if (!whole && cover.length == 0) {
            return screen;
        }
        inside(screen, next, nextBackdrop);
        int left = whole ? 0 : SCREEN_X;
        int top = whole ? 0 : SCREEN_Y;
        for (int at : cover) {
            image.set(at % SgbBorder.WIDTH - left, at / SgbBorder.WIDTH - top, indices[pixels[at]]);
        }
        return image;
    }

    /** The same with all of the screen to be seen. */
    IndexedImage inside(IndexedImage screen, SgbBorder next, int nextBackdrop) {
        take(next);
        if (backdrop != nextBackdrop || !hasColoursOf(screen)) {
            backdrop = nextBackdrop;
            paintBorder(screen, next);
        }
        image.setPixels(screen, whole ? SCREEN_X : 0, whole ? SCREEN_Y : 0);
        return image;
    }

    @SuppressWarnings("ReferenceEquality")
    private void take(SgbBorder next) {
        if (next == border) {
            return;
        }
        border = next;
        pixels = next.pixels();
        screenColours = -1;
        used = 0;
        int[] covering = new int[Frame.WIDTH * Frame.HEIGHT];
        int count = 0;
        for (int at = 0; at < pixels.length; at++) {
            used |= 1L << pixels[at];
            int x = at % SgbBorder.WIDTH - SCREEN_X;
            int y = at / SgbBorder.WIDTH - SCREEN_Y;
            if (pixels[at] != SgbBorder.CLEAR && x >= 0 && x < Frame.WIDTH && y >= 0 && y < Frame.HEIGHT) {
                covering[count++] = at;
            }
        }
        cover = Arrays.copyOf(covering, count);
    }

    private boolean hasColoursOf(IndexedImage screen) {
        boolean same = screenColours == screen.colourCount();
        for (int index = 0; same && index < screenColours; index++) {
            same = image.colour(index) == screen.colour(index);
        }
        return same;
    }

    private void paintBorder(IndexedImage screen, SgbBorder shown) {
        screenColours = screen.colourCount();
        image.clearPalette();
        for (int index = 0; index < screenColours; index++) {
            image.indexOf(screen.colour(index));
        }
        for (long left = used; left != 0; left &= left - 1) {
            int index = Long.numberOfTrailingZeros(left);
            int colour = index == SgbBorder.CLEAR ? backdrop : shown.colour(index);
            indices[index] = image.indexOf(Frame.standardRgb(colour, false));
        }
        for (int y = 0; whole && y < SgbBorder.HEIGHT; y++) {
            image.setRow(y, pixels, y * SgbBorder.WIDTH, indices);
        }
    }
}
