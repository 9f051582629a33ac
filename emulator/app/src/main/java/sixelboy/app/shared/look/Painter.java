package sixelboy.app.shared.look;

import static sixelboy.core.Frame.HEIGHT;
import static sixelboy.core.Frame.WIDTH;

import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.SgbBorder;

/** Turns the console's frames into pictures, without allocating and without any border. Not thread-safe. */
public final class Painter {
    private final Colouring colouring;
    private RunningPicture running;

    /** A painter in these DMG colours. {@link Palette#REFERENCE} overrules {@code colourCorrection}. */
    public Painter(Palette palette, boolean colourCorrection) {
        colouring = new Colouring(palette, colourCorrection);
        running = new RunningPicture(colouring);
    }

    /** An image of the screen's size, to paint into. */
    public static IndexedImage newImage() {
        return new IndexedImage(WIDTH, HEIGHT, 0);
    }

    /** How many times larger than a screen, or than a Super Game Boy's picture, this size is; else 0. */
    public static int scaleOf(int width, int height) {
        return Math.max(
                scaleOf(width, height, WIDTH, HEIGHT), scaleOf(width, height, SgbBorder.WIDTH, SgbBorder.HEIGHT));
    }

    private static int scaleOf(int width, int height, int baseWidth, int baseHeight) {
        return width % baseWidth == 0 && height == width / baseWidth * baseHeight ? width / baseWidth : 0;
    }

    /** A frame as a new image, whose palette has exactly the colours that it uses, however many they are. */
    public IndexedImage paint(Frame frame) {
        follow(frame);
        return new RunningPicture(colouring).update(frame);
    }

    /** The next of a run of frames, in an image that is the painter's own: the next call changes it, and you must not. */
    public IndexedImage paintNext(Frame frame) {
        follow(frame);
        return running.update(frame);
    }

    /** Prepares for the game that a frame is of, on which {@link Palette#BY_TITLE} depends. */
    void follow(Frame frame) {
        if (colouring.follow(frame)) {
            running = new RunningPicture(colouring);
        }
    }

    /** One of a frame's colours, as 0xRRGGBB. */
    public int rgb(Frame.Kind kind, int colour) {
        return colouring.rgb(kind, colour);
    }

    /** Paints the mean of a frame and the one before it, as the slow LCD does to what flickers. */
    public void blend(Frame frame, Frame previous, IndexedImage image) {
        follow(frame);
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
                    index = image.indexOf(
                            mean(colouring.rgb(frame.kind(), now), colouring.rgb(previous.kind(), before)));
                }
                image.set(x, y, index);
            }
        }
    }

    /** The colour halfway between two of 0xRRGGBB. */
    public static int mean(int rgb, int other) {
        return (rgb & other) + ((rgb ^ other) >> 1 & 0x7F7F7F);
    }
}
