package sixelboy.app.testing.check;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.look.Painter;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.session.Threads;

/** A PNG of the screen, in any pixel format and at any whole scale. Its stored samples count: no alpha, no gamma. */
public final class Reference {
    private static final int MAX_FILE_BYTES = 8 << 20;
    private static final int MAX_DECODED_BYTES = 24 << 20;

    /** Keeps tests that run side by side from decoding several huge pictures at once. */
    private static final Semaphore DECODED_BYTES = new Semaphore(MAX_DECODED_BYTES);

    private final int scale;
    private final int width;
    private final int[] pixels;
    private final boolean[] uneven;

    private Reference(BufferedImage image, IndexedImage screen) {
        width = screen.width();
        scale = image.getWidth() / width;
        pixels = new int[width * screen.height()];
        uneven = new boolean[pixels.length];
        int bands = image.getRaster().getNumBands();
        int[] samples = new int[image.getWidth() * bands];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, image.getWidth(), 1, samples);
            for (int x = 0; x < image.getWidth(); x++) {
                int rgb = storedRgb(image, samples, x * bands, bands);
                int at = y / scale * width + x / scale;
                if (x % scale == 0 && y % scale == 0) {
                    pixels[at] = rgb;
                } else {
                    uneven[at] |= pixels[at] != rgb;
                }
            }
        }
    }

    /** Starts ImageIO, which takes as long as a short run, on a core that would be idle while options are parsed. */
    public static void loadInBackground() {
        Threads.daemon(
                        "ImageIO loader",
                        () -> ImageIO.getImageReadersByFormatName("png").next().dispose())
                .start();
    }

    /** Reads the reference for a screen of this size. */
    public static Reference read(Path file, IndexedImage screen) throws UserError {
        byte[] bytes = UserFiles.read(file, "a reference picture", MAX_FILE_BYTES);
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            if (!reader.getOriginatingProvider().canDecodeInput(in)) {
                throw new UserError(file + " is not a PNG picture.");
            }
            reader.setInput(in, true, true);
            return decode(file, reader, screen);
        } catch (IOException | RuntimeException e) {
            // The JDK's reader meets some kinds of damage with unchecked exceptions.
            throw new UserError(file + " is a damaged PNG picture.");
        } finally {
            reader.dispose();
        }
    }

    private static Reference decode(Path file, ImageReader reader, IndexedImage screen) throws IOException, UserError {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if (width % screen.width() != 0 || height != width / screen.width() * screen.height()) {
            throw new UserError(file + " is " + width + "x" + height + ", but the screen is " + screen.width() + "x"
                    + screen.height() + ". A reference has that size or a whole multiple of it."
                    + (Painter.scaleOf(width, height) > 0 ? " Is it of another --model?" : ""));
        }
        double size = (double) width
                * height
                * reader.getRawImageType(0).getColorModel().getPixelSize()
                / Byte.SIZE;
        if (size > MAX_DECODED_BYTES) {
            throw UserFiles.tooLarge(
                    file + " (" + width + "x" + height + ")", "an unpacked reference", MAX_DECODED_BYTES);
        }
        DECODED_BYTES.acquireUninterruptibly((int) size);
        try {
            return new Reference(reader.read(0), screen);
        } finally {
            DECODED_BYTES.release((int) size);
        }
    }

    private static int storedRgb(BufferedImage image, int[] samples, int at, int bands) {
        if (image.getColorModel() instanceof IndexColorModel palette) {
            return palette.getRGB(samples[at]) & 0xFFFFFF;
        }
        int surplusBits = image.getColorModel().getComponentSize(0) - Byte.SIZE;
        if (bands < 3) {
            return (samples[at] >> surplusBits) * 0x010101;
        }
        return samples[at] >> surplusBits << 16 | samples[at + 1] >> surplusBits << 8 | samples[at + 2] >> surplusBits;
    }

    /** How many times larger than the screen the file is. */
    public int scale() {
        return scale;
    }

    /** One pixel of the screen, as 0xRRGGBB. */
    int rgb(int x, int y) {
        return pixels[y * width + x];
    }

    /** Whether the square that stands for one pixel of the screen has more than one colour. */
    boolean isUneven(int x, int y) {
        return uneven[y * width + x];
    }
}
