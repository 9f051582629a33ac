package sixelboy.app.shared.capture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.codec.IndexedImage;

/** Writes pictures as PNG files, with exact colours. */
public final class Png {
    private static final int MAX_INDEXED_COLOURS = 256;

    private Png() {}

    /** Starts ImageIO, which takes as long as a short run, on a core that would be idle while options are parsed. */
    public static void loadInBackground() {
        var loader = new Thread(
                () -> ImageIO.getImageWriters(
                                ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_BYTE_INDEXED), "png")
                        .next()
                        .dispose(),
                "ImageIO loader");
        loader.setDaemon(true);
        loader.start();
    }

    public static void write(IndexedImage image, int scale, Path file) throws UserError {
        try (OutputStream out = UserFiles.create(file)) {
            write(image, scale, out);
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
    }

    public static void write(IndexedImage image, int scale, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(enlarge(image, scale), "png", stream);
        }
    }

    private static BufferedImage enlarge(IndexedImage image, int scale) {
        int width = image.width() * scale;
        int height = image.height() * scale;
        boolean indexed = image.colourCount() <= MAX_INDEXED_COLOURS;
        BufferedImage result = indexed
                ? new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, palette(image))
                : new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        byte[] indices = new byte[width];
        int[] colours = new int[width];
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                Arrays.fill(indices, x * scale, (x + 1) * scale, (byte) image.index(x, y));
                Arrays.fill(colours, x * scale, (x + 1) * scale, image.rgb(x, y));
            }
            for (int row = y * scale; row < (y + 1) * scale; row++) {
                result.getRaster().setDataElements(0, row, width, 1, indexed ? indices : colours);
            }
        }
        return result;
    }

    private static IndexColorModel palette(IndexedImage image) {
        int[] colours = new int[image.colourCount()];
        Arrays.setAll(colours, image::colour);
        return new IndexColorModel(Byte.SIZE, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
    }
}
