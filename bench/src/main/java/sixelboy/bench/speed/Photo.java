package sixelboy.bench.speed;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.PictureEncoder;
import sixelboy.codec.SixelDecoder;

/** A picture file's ARGB pixels. */
public final class Photo {
    final int width;
    final int height;
    final int[] argb;

    public Photo(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    public static Photo read(Path file) throws UserError {
        System.setProperty("java.awt.headless", "true");
        try (InputStream in = UserFiles.open(file)) {
            BufferedImage image = ImageIO.read(in);
            if (image == null) {
                throw new UserError(file + " is not a PNG, JPEG, GIF or BMP file.");
            }
            // Drawing keeps a grey picture's levels, which getRGB would lighten.
            int width = image.getWidth();
            var argb = new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_INT_ARGB);
            argb.createGraphics().drawImage(image, 0, 0, null);
            return new Photo(width, image.getHeight(), argb.getRGB(0, 0, width, image.getHeight(), null, 0, width));
        } catch (IOException e) {
            throw UserFiles.cannot("read", file, e);
        }
    }

    /** Encodes it with a new encoder, since one that had seen it before would keep its palette. */
    public ByteBuffer encode(boolean dither) {
        return new PictureEncoder().dither(dither).encode(width, height, argb);
    }

    /** The peak signal-to-noise ratio of some Sixel, over the three channels of the pixels that it paints. */
    double psnr(ByteBuffer sixel) {
        IndexedImage shown = SixelDecoder.decode(sixel.duplicate());
        double error = 0;
        int painted = 0;
        for (int at = 0; at < argb.length; at++) {
            int index = shown.index(at % width, at / width);
            if (index != shown.transparentIndex()) {
                error += squaredError(shown.colour(index), argb[at]);
                painted++;
            }
        }
        return psnr(error / painted);
    }

    static double psnr(double meanSquaredError) {
        return 10 * Math.log10(3 * 255 * 255 / meanSquaredError);
    }

    static int squaredError(int rgb, int other) {
        int error = 0;
        for (int shift = 0; shift <= 16; shift += Byte.SIZE) {
            int difference = (rgb >> shift & 0xFF) - (other >> shift & 0xFF);
            error += difference * difference;
        }
        return error;
    }
}
