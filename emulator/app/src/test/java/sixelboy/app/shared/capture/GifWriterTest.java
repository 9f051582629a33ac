package sixelboy.app.shared.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.shared.UserError;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.testkit.terminal.Screenshot;

class GifWriterTest {
    /** What the JDK's reader shows, and for how many hundredths of a second. */
    private record Shown(Screenshot picture, int delay) {}

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "4, 3", "5, 2", "129, 1", "256, 2"})
    void everyImageIsExact(int colours, int scale) throws UserError, IOException {
        var random = new Random(colours);
        var image = new IndexedImage(160, 144, random.ints(colours, 0, 1 << 24).toArray());
        List<Screenshot> expected = new ArrayList<>();
        try (var gif = new GifWriter(file(), Frame.WIDTH, Frame.HEIGHT, scale)) {
            for (int side = 144; side > 0; side = side * 2 / 3) {
                for (int pixel = 0; pixel < side * side; pixel++) {
                    image.set(16 + pixel % side, 144 - side + pixel / side, random.nextInt(colours));
                }
                var picture = new Screenshot(160, 144, image::rgb).scaled(scale);
                if (expected.isEmpty() || !picture.equals(expected.get(expected.size() - 1))) {
                    expected.add(picture);
                }
                gif.add(image, GameBoy.CLOCKS_PER_SECOND);
            }
        }

        assertThat(read()).extracting(Shown::picture).isEqualTo(expected);
    }

    @Test
    void itPlaysAtTrueSpeedInDelaysThatBrowsersHonourAndBlinkingShows() throws UserError, IOException {
        var image = new IndexedImage(160, 144, 0xFFFFFF, 0x000000);
        try (var gif = new GifWriter(file(), Frame.WIDTH, Frame.HEIGHT, 1)) {
            for (int frame = 0; frame < 300; frame++) {
                image.set(5, 5, frame % 2);
                gif.add(image);
            }
        }

        List<Shown> shown = read();
        assertThat(shown).allMatch(one -> one.delay() >= 2 && one.delay() <= 4);
        assertThat(shown.stream().mapToInt(Shown::delay).sum()).isCloseTo(502, within(1));
    }

    @Test
    void aStillScreenMayOutlastTheLongestDelay() throws UserError, IOException {
        try (var gif = new GifWriter(file(), Frame.WIDTH, Frame.HEIGHT, 1)) {
            gif.add(new IndexedImage(160, 144, 0), 1000L * GameBoy.CLOCKS_PER_SECOND);
        }

        assertThat(read()).extracting(Shown::delay).containsExactly(65_534, 34_466);
    }

    @Test
    void moreThan256ColoursAreMergedWithCloseOnes() throws UserError, IOException {
        int[] pixels = new int[160 * 144];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = i % 512;
        }
        IndexedImage image = IndexedImage.ofRgb(160, 144, pixels);
        try (var gif = new GifWriter(file(), Frame.WIDTH, Frame.HEIGHT, 1)) {
            gif.add(image);
        }

        assertThat(read().get(0).picture().find(new Screenshot(160, 144, image::rgb)))
                .isPresent();
    }

    private Path file() {
        return folder.resolve("clip.gif");
    }

    private List<Shown> read() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        List<Shown> shown = new ArrayList<>();
        try (var in = new FileImageInputStream(file().toFile())) {
            reader.setInput(in);
            var screen = new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                var tree = (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                BufferedImage part = reader.read(i);
                int width = part.getWidth();
                int left = number(tree, "ImageDescriptor", "imageLeftPosition");
                int top = number(tree, "ImageDescriptor", "imageTopPosition");
                int[] rgb = part.getRGB(0, 0, width, part.getHeight(), null, 0, width);
                screen.setRGB(left, top, width, part.getHeight(), rgb, 0, width);
                shown.add(new Shown(
                        new Screenshot(screen.getWidth(), screen.getHeight(), (x, y) -> screen.getRGB(x, y) & 0xFFFFFF),
                        number(tree, "GraphicControlExtension", "delayTime")));
            }
        }
        return shown;
    }

    private static int number(IIOMetadataNode tree, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }
}
