package sixelboy.bench.speed;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** Recorded frames: a gzip of 160x144 pictures, three bytes a pixel, with no header. */
public final class Clip {
    private static final int FRAME_BYTES = Frame.WIDTH * Frame.HEIGHT * 3;
    private static final int MAX_FRAMES = 10_000;

    private Clip() {}

    /** The frames, each with a palette of just its own colours. */
    public static List<IndexedImage> read(Path file) throws UserError {
        List<IndexedImage> frames = new ArrayList<>();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            byte[] bytes = in.readNBytes(FRAME_BYTES);
            while (bytes.length == FRAME_BYTES) {
                if (frames.size() == MAX_FRAMES) {
                    throw new UserError(file + " has more than " + MAX_FRAMES + " frames.");
                }
                frames.add(index(bytes));
                bytes = in.readNBytes(FRAME_BYTES);
            }
            if (bytes.length > 0 || frames.isEmpty()) {
                throw new UserError(file + " does not hold whole frames of 160x144 RGB pixels.");
            }
        } catch (IOException e) {
            throw UserFiles.cannot("read", file, e);
        }
        return frames;
    }

    /** The frames of a clip, or a PNG file of any size as one frame. */
    static List<IndexedImage> readClipOrPicture(Path file) throws UserError {
        if (!Workloads.isPicture(file)) {
            return read(file);
        }
        Photo photo = Photo.read(file);
        try {
            return List.of(IndexedImage.ofRgb(photo.width, photo.height, photo.argb));
        } catch (IllegalArgumentException e) {
            throw new UserError(file + " cannot be encoded: " + e.getMessage() + ".");
        }
    }

    static void writeRgb(int rgb, ByteArrayOutputStream bytes) {
        bytes.write(rgb >> 16);
        bytes.write(rgb >> 8);
        bytes.write(rgb);
    }

    private static IndexedImage index(byte[] bytes) {
        int[] pixels = new int[bytes.length / 3];
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = (bytes[3 * at] & 0xFF) << 16 | (bytes[3 * at + 1] & 0xFF) << 8 | (bytes[3 * at + 2] & 0xFF);
        }
        return IndexedImage.ofRgb(Frame.WIDTH, Frame.HEIGHT, pixels);
    }
}
