package sixelboy.app.capture;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import sixelboy.app.common.UserError;
import sixelboy.app.common.UserFiles;
import sixelboy.codec.IndexedImage;

/** Writes pictures as PNG files, with exact colours. */
public final class Png {
    private Png() {}

    public static void write(IndexedImage image, int scale, Path file) throws UserError {
        try (OutputStream out = UserFiles.create(file)) {
            write(image, scale, out);
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
    }

    public static void write(IndexedImage image, int scale, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(AwtImages.of(image, scale), "png", stream);
        }
    }
}
