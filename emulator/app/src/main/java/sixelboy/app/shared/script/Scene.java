package sixelboy.app.shared.script;

import static sixelboy.core.GameBoy.CAMERA_HEIGHT;
import static sixelboy.core.GameBoy.CAMERA_WIDTH;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;

/** Makes what a camera sees of a picture file: as much of its middle as has the sensor's shape, in greys. */
public final class Scene {
    private static final int MAX_FILE_BYTES = 32 << 20;
    private static final int MAX_MEGAPIXELS = 64;

    /** Of a large picture only this many pixels are decoded across each of the sensor's, and as many down. */
    private static final int SAMPLES_PER_PIXEL = 4;

    private static final int WHITE = 255;

    private Scene() {}

    public static PackedBytes read(Path file) throws UserError {
        byte[] bytes = UserFiles.read(file, "a picture for the camera", MAX_FILE_BYTES);
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new UserError(
                        file + " is not a picture that the camera can see. Choose a PNG, JPEG, GIF or BMP.");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                return new PackedBytes(PackedBytes.pack(uprightGreys(file, reader, Orientation.of(bytes))), "");
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // The JDK's readers meet some kinds of damage with unchecked exceptions.
            throw new UserError(file + " is a damaged picture.");
        }
    }

    private static byte[] uprightGreys(Path file, ImageReader reader, Orientation stored)
            throws IOException, UserError {
        int columns = stored.isSideways() ? CAMERA_HEIGHT : CAMERA_WIDTH;
        int rows = stored.isSideways() ? CAMERA_WIDTH : CAMERA_HEIGHT;
        byte[] greys = shrink(decodeMiddle(file, reader, columns, rows), columns, rows);
        return stored.upright(greys, CAMERA_WIDTH, CAMERA_HEIGHT);
    }

    private static BufferedImage decodeMiddle(Path file, ImageReader reader, int columns, int rows)
            throws IOException, UserError {
        long width = reader.getWidth(0);
        long height = reader.getHeight(0);
        if (width * height > MAX_MEGAPIXELS * 1_000_000L) {
            throw new UserError(file + " is too large: a picture for the camera may have at most " + MAX_MEGAPIXELS
                    + " million pixels.");
        }
        int across = (int) Math.max(1, Math.min(width, height * columns / rows));
        int down = (int) Math.max(1, Math.min(height, width * rows / columns));
        int step = Math.max(1, across / (columns * SAMPLES_PER_PIXEL));
        ImageReadParam part = reader.getDefaultReadParam();
        part.setSourceRegion(new Rectangle((int) (width - across) / 2, (int) (height - down) / 2, across, down));
        part.setSourceSubsampling(step, step, 0, 0);
        return reader.read(0, part);
    }

    private static byte[] shrink(BufferedImage image, int columns, int rows) {
        var greys = new byte[columns * rows];
        for (int at = 0; at < greys.length; at++) {
            int left = at % columns * image.getWidth() / columns;
            int right = Math.max(left + 1, (at % columns + 1) * image.getWidth() / columns);
            int top = at / columns * image.getHeight() / rows;
            int bottom = Math.max(top + 1, (at / columns + 1) * image.getHeight() / rows);
            int sum = 0;
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    sum += grey(image, x, y);
                }
            }
            greys[at] = (byte) (sum / ((right - left) * (bottom - top)));
        }
        return greys;
    }

    /** What is transparent lies on white. */
    private static int grey(BufferedImage image, int x, int y) {
        int argb = image.getRGB(x, y);
        int grey = (299 * (argb >> 16 & 0xFF) + 587 * (argb >> 8 & 0xFF) + 114 * (argb & 0xFF)) / 1000;
        ColorModel model = image.getColorModel();
        if (model.getNumColorComponents() == 1 && !(model instanceof IndexColorModel)) {
            // The JDK takes a grey picture's samples for linear light, and would brighten them.
            grey = image.getRaster().getSample(x, y, 0) * WHITE / ((1 << model.getComponentSize(0)) - 1);
        }
        return WHITE - (WHITE - grey) * (argb >>> 24) / WHITE;
    }
}
