package sixelboy.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * Turns indexed images into Sixel, enlarging them by a whole number on the way.
 *
 * <p>The result is one complete escape sequence of ASCII bytes. It defines each colour that it uses once, in registers
 * counted from 0. If these may be more than the terminal has, see {@link StripSplitter} and {@link ColourMerger}.
 * For photographs and other true-colour pixels, see {@link PictureEncoder}.
 *
 * <p>Keep one encoder for a whole animation: once its buffers have grown it allocates nothing. Not thread-safe.
 */
public final class SixelEncoder {
    /** The largest scale. */
    public static final int MAX_SCALE = 64;

    /** The longest side of an enlarged image. */
    public static final int MAX_SIDE = 999_999;

    /** Where a photograph takes more than this for each column, the quick way is no longer the quicker. */
    private static final int BUSY_COLUMN_BYTES = 3;

    private final Source source = new Source();
    private final SixelWriter writer = new SixelWriter(source);
    private final QuickBand flatBand = new FlatBand(source, writer);
    private final QuickBand tallBand = new TallBand(source, writer);
    private final Band thriftyBand = new ThriftyBand(source, writer);
    private final Band photoBand = new PhotoBand(source, writer);
    private final Ranking ranking = new Ranking();

    /** An encoder whose buffers grow as needed. */
    public SixelEncoder() {}

    /**
     * Encodes a whole image.
     *
     * @param image the picture
     * @param scale how many times to enlarge it, from 1 to {@value #MAX_SCALE}
     * @return the encoder's own buffer, valid until the next call; its array holds the bytes from 0 to the limit
     * @throws IllegalArgumentException if the scale is out of range, or a pixel's index is not in the palette
     */
    public ByteBuffer encode(IndexedImage image, int scale) {
        return encode(image, scale, 0, 0, Region.enlarge(image.width(), scale), Region.enlarge(image.height(), scale));
    }

    /**
     * Encodes a part of an image.
     *
     * @param image the picture
     * @param scale how many times to enlarge it, from 1 to {@value #MAX_SCALE}
     * @param crop the part, in enlarged pixels, so that it can follow a terminal's cells; see {@link Region#scaled}
     * @return the encoder's own buffer, valid until the next call; its array holds the bytes from 0 to the limit
     * @throws IllegalArgumentException also if the part is not inside the enlarged image
     */
    public ByteBuffer encode(IndexedImage image, int scale, Region crop) {
        return encode(image, scale, crop.x(), crop.y(), crop.width(), crop.height());
    }

    /**
     * Encodes a whole image to a stream, in a single write.
     *
     * @param image the picture
     * @param scale how many times to enlarge it, from 1 to {@value #MAX_SCALE}
     * @param out the stream, which is not flushed
     * @throws IOException if the stream fails
     */
    public void encode(IndexedImage image, int scale, OutputStream out) throws IOException {
        write(encode(image, scale), out);
    }

    /**
     * Encodes a part of an image to a stream, in a single write.
     *
     * @param image the picture
     * @param scale how many times to enlarge it, from 1 to {@value #MAX_SCALE}
     * @param crop the part, in enlarged pixels
     * @param out the stream, which is not flushed
     * @throws IOException if the stream fails
     */
    public void encode(IndexedImage image, int scale, Region crop, OutputStream out) throws IOException {
        write(encode(image, scale, crop), out);
    }

    /**
     * The same as {@link #encode(IndexedImage, int, Region)}, with no object made for a part that changes.
     *
     * @param image the picture
     * @param scale how many times to enlarge it, from 1 to {@value #MAX_SCALE}
     * @param x the part's left edge, in enlarged pixels
     * @param y its top edge
     * @param width its number of columns
     * @param height its number of rows
     * @return the encoder's own buffer, valid until the next call; its array holds the bytes from 0 to the limit
     */
    public ByteBuffer encode(IndexedImage image, int scale, int x, int y, int width, int height) {
        begin(image, scale, x, y, width, height);
        return paint(y, width, height, thriftyBand);
    }

    /** Encodes a whole image at scale 1, in the ways that suit many mixed colours. */
    ByteBuffer encodePhoto(IndexedImage image) {
        begin(image, 1, 0, 0, image.width(), image.height());
        ranking.defineBusiest(image, writer);
        return paint(0, image.width(), image.height(), source.indexBits() <= 0xFF ? photoBand : thriftyBand);
    }

    private void begin(IndexedImage image, int scale, int x, int y, int width, int height) {
        Region.requireInside(image, scale, x, y, width, height);
        source.set(image, scale, x, y, width, height);
        writer.begin(x, width, height);
    }

    private ByteBuffer paint(int y, int width, int height, Band thrifty) {
        int scale = source.scale();
        boolean quickCan = source.indexBits() <= 0xFF && width <= SixelWriter.LONGEST_RUN;
        flatBand.begin();
        tallBand.begin();
        int thriftyWins = 0;
        int untried = quickCan ? 0 : Integer.MAX_VALUE;
        for (int top = y; top < y + height; top += Band.HEIGHT) {
            int rows = Math.min(Band.HEIGHT, y + height - top);
            if (untried > 0) {
                untried--;
                thrifty.paint(top, rows);
            } else if (paintQuickly(
                    top % scale + rows <= FlatBand.MAX_ROWS * scale ? flatBand : tallBand, thrifty, top, rows)) {
                thriftyWins = 0;
            } else {
                // The more often the quick way has lost, the longer until it is tried again.
                untried = thriftyWins++;
            }
            if (thrifty == photoBand && writer.bandBytes() > BUSY_COLUMN_BYTES * width) {
                untried = Math.max(untried, 1);
            }
            writer.nextBand();
        }
        return writer.finish();
    }

    /** Paints a band, and returns false if the quick way turned out wasteful and the thrifty one took its place. */
    private boolean paintQuickly(QuickBand band, Band thrifty, int top, int rows) {
        band.paint(top, rows);
        int quickBytes = writer.bandBytes();
        if (!band.looksWasteful()) {
            return true;
        }
        writer.restartBand();
        thrifty.paint(top, rows);
        if (writer.bandBytes() < quickBytes) {
            return false;
        }
        writer.restartBand();
        band.paint(top, rows);
        return true;
    }

    static void write(ByteBuffer sixel, OutputStream out) throws IOException {
        out.write(sixel.array(), sixel.arrayOffset(), sixel.limit());
    }
}
