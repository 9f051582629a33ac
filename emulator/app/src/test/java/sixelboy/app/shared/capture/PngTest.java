package sixelboy.app.shared.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.codec.IndexedImage;

class PngTest {
    private static final int WIDTH = 37;
    private static final int HEIGHT = 11;

    /** The JDK's reader checks no chunk's CRC, so this one, which every PNG ends with, is compared. */
    private static final byte[] END_CHUNK = HexFormat.of().parseHex("0000000049454E44AE426082");

    @ParameterizedTest
    @CsvSource({"1, 1", "4, 3", "256, 1", "257, 1", "400, 16"})
    void theJdkReadsBackEveryPixel(int colours, int scale) throws IOException {
        int[] palette =
                new Random(colours).ints(0, 1 << 24).distinct().limit(colours).toArray();
        int[] pixels = new int[WIDTH * HEIGHT];
        Arrays.setAll(pixels, at -> palette[at % colours]);
        var file = new ByteArrayOutputStream();

        Png.write(IndexedImage.ofRgb(WIDTH, HEIGHT, pixels), scale, file);

        BufferedImage read = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
        int width = WIDTH * scale;
        int[] enlarged = new int[width * HEIGHT * scale];
        Arrays.setAll(enlarged, at -> 0xFF000000 | pixels[at / width / scale * WIDTH + at % width / scale]);
        assertThat(read.getRGB(0, 0, read.getWidth(), read.getHeight(), null, 0, width))
                .isEqualTo(enlarged);
        assertThat(file.toByteArray()).endsWith(END_CHUNK);
    }
}
