package sixelboy.testkit.terminal;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** A screenshot, or a picture to look for in one. */
public final class Screenshot {
    /** Sixel states colours in whole percents, and terminals round them differently. */
    public static final int SIXEL_TOLERANCE = 2;

    public record Point(int x, int y) {}

    private final int width;
    private final int height;
    private final int[] rgb;

    /** Takes each pixel's 0xRRGGBB from a function of x and y. */
    public Screenshot(int width, int height, IntBinaryOperator colours) {
        this.width = width;
        this.height = height;
        rgb = new int[width * height];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = colours.applyAsInt(i % width, i / width) & 0xFFFFFF;
        }
    }

    public static Screenshot read(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        return new Screenshot(image.getWidth(), image.getHeight(), image::getRGB);
    }

    public void write(Path png) throws IOException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, rgb, 0, width);
        ImageIO.write(image, "png", png.toFile());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int rgb(int x, int y) {
        return rgb[y * width + x];
    }

    public Screenshot scaled(int scale) {
        return new Screenshot(width * scale, height * scale, (x, y) -> rgb(x / scale, y / scale));
    }

    public Screenshot crop(int left, int top, int cropWidth, int cropHeight) {
        return new Screenshot(cropWidth, cropHeight, (x, y) -> rgb(left + x, top + y));
    }

    /** The first place at which every pixel of a picture is seen, within Sixel's tolerance. */
    public Optional<Point> find(Screenshot picture) {
        // The pixel that ruled out one place mostly rules out the next, which keeps plain pictures quick.
        int suspect = 0;
        for (int top = 0; top + picture.height <= height; top++) {
            for (int left = 0; left + picture.width <= width; left++) {
                int at = suspect;
                while (isClose(picture.rgb[at], rgb(left + at % picture.width, top + at / picture.width))) {
                    at = (at + 1) % picture.rgb.length;
                    if (at == suspect) {
                        return Optional.of(new Point(left, top));
                    }
                }
                suspect = at;
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Screenshot that && width == that.width && Arrays.equals(rgb, that.rgb);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rgb);
    }

    public static boolean isClose(int one, int other) {
        for (int shift = 0; shift < 24; shift += 8) {
            if (Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > SIXEL_TOLERANCE) {
                return false;
            }
        }
        return true;
    }
}
