package sixelboy.codec;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Makes and compares the tests' images. */
final class TestImages {
    private static final int TRANSPARENT = -1;

    private TestImages() {}

    /** Rectangles and specks over a plain ground, so that there are long runs, gaps and noise. Colours are exact. */
    static IndexedImage random(Random random, int width, int height, int colours) {
        int[] palette = IntStream.range(0, colours)
                .map(index -> Percent.toRgb(random.nextInt(101), random.nextInt(101), random.nextInt(101)))
                .toArray();
        var image = new IndexedImage(width, height, palette);
        for (int shapes = 1 + random.nextInt(30); shapes > 0; shapes--) {
            Region shape = region(random, width, height);
            int index = random.nextInt(colours);
            int variety = random.nextInt(3) == 0 ? 1 + random.nextInt(colours) : 1;
            int sparseness = random.nextBoolean() ? 1 : 1 + random.nextInt(40);
            for (int y = shape.y(); y < shape.y() + shape.height(); y++) {
                for (int x = shape.x(); x < shape.x() + shape.width(); x++) {
                    if (random.nextInt(sparseness) == 0) {
                        image.set(x, y, (index + random.nextInt(variety)) % colours);
                    }
                }
            }
        }
        return image;
    }

    static Region region(Random random, int width, int height) {
        int x = random.nextInt(width);
        int y = random.nextInt(height);
        return new Region(x, y, 1 + random.nextInt(width - x), 1 + random.nextInt(height - y));
    }

    static Region whole(IndexedImage image, int scale) {
        return new Region(0, 0, image.width(), image.height()).scaled(scale);
    }

    static IndexedImage readPng(Path file) throws IOException {
        BufferedImage png = ImageIO.read(file.toFile());
        int width = png.getWidth();
        return IndexedImage.ofRgb(width, png.getHeight(), png.getRGB(0, 0, width, png.getHeight(), null, 0, width));
    }

    static String text(ByteBuffer sixel) {
        return US_ASCII.decode(sixel.duplicate()).toString();
    }

    static long definitions(ByteBuffer sixel) {
        return text(sixel).split("#\\d+;2;", -1).length - 1L;
    }

    /** Checks that {@code actual} is that part of the enlarged image, to within some levels of each channel. */
    static void assertShows(IndexedImage actual, IndexedImage image, int scale, Region crop, int tolerance) {
        assertThat(new Region(crop.x(), crop.y(), actual.width(), actual.height()))
                .isEqualTo(crop);
        for (int y = 0; y < crop.height(); y++) {
            for (int x = 0; x < crop.width(); x++) {
                int expected = shown(image, (crop.x() + x) / scale, (crop.y() + y) / scale);
                int found = shown(actual, x, y);
                if (found != expected && difference(found, expected) > tolerance) {
                    fail("pixel %d,%d is %06X, not %06X", x, y, found, expected);
                }
            }
        }
    }

    private static int shown(IndexedImage image, int x, int y) {
        return image.index(x, y) == image.transparentIndex() ? TRANSPARENT : image.rgb(x, y);
    }

    /** The largest difference in any of the four bytes. */
    private static int difference(int rgb, int other) {
        int most = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            most = Math.max(most, Math.abs((rgb >> shift & 0xFF) - (other >> shift & 0xFF)));
        }
        return most;
    }
}
