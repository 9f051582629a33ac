package sixelboy.app.shared.look;

import static sixelboy.core.Frame.HEIGHT;
import static sixelboy.core.Frame.WIDTH;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/**
 * Turns the console's frames into pictures, without allocating. A picture's palette holds exactly the colours that it
 * uses, however many they are. Not thread-safe.
 */
public final class Painter {
    private final int[] shades;
    private final @Nullable ColourCorrection correction;
    private final int[] indices = new int[Frame.PALETTE_SIZE];

    /** A painter in these DMG colours. {@link Palette#REFERENCE} overrules {@code colourCorrection}. */
    public Painter(Palette palette, boolean colourCorrection) {
        shades = new int[palette.colours().size()];
        for (int i = 0; i < shades.length; i++) {
            shades[i] = palette.colours().get(i);
        }
        correction =
                colourCorrection && !palette.name().equals(Palette.REFERENCE.name()) ? new ColourCorrection() : null;
    }

    /** An image of the screen's size, to paint into. */
    public static IndexedImage newImage() {
        return new IndexedImage(WIDTH, HEIGHT, 0);
    }

    /** A frame as a new image. */
    public IndexedImage paint(Frame frame) {
        IndexedImage image = newImage();
        paint(frame, image);
        return image;
    }

    public void paint(Frame frame, IndexedImage image) {
        image.clearPalette();
        byte[] pixels = frame.pixels();
        long mapped = 0;
        for (int y = 0; y < HEIGHT; y++) {
            int palette = frame.paletteStart(y);
            if (y > 0 && palette != frame.paletteStart(y - 1)) {
                mapped = 0;
            }
            long used = usedIn(pixels, y * WIDTH);
            for (long fresh = used & ~mapped; fresh != 0; fresh &= fresh - 1) {
                int entry = Long.numberOfTrailingZeros(fresh);
                indices[entry] = image.indexOf(rgb(frame, frame.colours()[palette + entry]));
            }
            mapped |= used;
            image.setRow(y, pixels, y * WIDTH, indices);
        }
    }

    /** Paints the mean of a frame and the one before it, as the slow LCD does to what flickers. */
    public void blend(Frame frame, Frame previous, IndexedImage image) {
        image.clearPalette();
        for (int y = 0; y < HEIGHT; y++) {
            int lastPair = -1;
            int index = 0;
            for (int x = 0; x < WIDTH; x++) {
                int now = frame.colour(x, y) & 0x7FFF;
                int before = previous.colour(x, y) & 0x7FFF;
                int pair = now << 15 | before;
                if (pair != lastPair) {
                    lastPair = pair;
                    index = image.indexOf(mean(rgb(frame, now), rgb(previous, before)));
                }
                image.set(x, y, index);
            }
        }
    }

    /** One bit for each palette entry that a row uses. */
    private static long usedIn(byte[] pixels, int start) {
        long used = 0;
        for (int at = start; at < start + WIDTH; at++) {
            used |= 1L << pixels[at];
        }
        return used;
    }

    private int rgb(Frame frame, int colour) {
        if (frame.isMonochrome()) {
            return shades[colour];
        }
        return correction == null ? Frame.standardRgb(colour, false) : correction.rgb(colour & 0x7FFF);
    }

    private static int mean(int rgb, int other) {
        return (rgb & other) + ((rgb ^ other) >> 1 & 0x7F7F7F);
    }
}
