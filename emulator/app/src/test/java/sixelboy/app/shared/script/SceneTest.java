package sixelboy.app.shared.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.shared.UserError;
import sixelboy.testkit.terminal.Screenshot;

class SceneTest {
    @TempDir
    Path folder;

    private static int[] greys(Path picture) throws UserError {
        byte[] greys = Scene.read(picture).unpack();
        return IntStream.range(0, greys.length).map(at -> greys[at] & 0xFF).toArray();
    }

    private Path plain(String format, int type, int sample) throws IOException {
        var image = new BufferedImage(40, 30, type);
        var samples = new int[40 * 30 * image.getRaster().getNumBands()];
        Arrays.fill(samples, sample);
        image.getRaster().setPixels(0, 0, 40, 30, samples);
        Path file = folder.resolve("picture");
        assertThat(ImageIO.write(image, format, file.toFile())).isTrue();
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        // RGB; grey of 8 and 16 bits; one bit; transparent.
        "png, 1, 100, 100",
        "jpg, 1, 100, 100",
        "bmp, 1, 100, 100",
        "png, 10, 100, 100",
        "jpg, 10, 100, 100",
        "png, 11, 25700, 100",
        "gif, 12, 1, 255",
        "png, 2, 0, 255"
    })
    void eachKindOfPictureGivesItsGrey(String format, int type, int sample, int grey) throws Exception {
        assertThat(greys(plain(format, type, sample))).hasSize(128 * 112).containsOnly(grey);
    }

    @ParameterizedTest
    @CsvSource({"1600, 1120, 160, 0", "128, 512, 0, 200", "16, 7, 4, 0"})
    void theMiddleFillsTheSensor(int width, int height, int left, int top) throws Exception {
        Path file = folder.resolve("framed.png");
        new Screenshot(width, height, (x, y) -> {
                    boolean outside = x < left || x >= width - left || y < top || y >= height - top;
                    return outside ? 0x808080 : x < width / 2 ? 0 : 0xFFFFFF;
                })
                .write(file);

        assertThat(greys(file))
                .isEqualTo(IntStream.range(0, 128 * 112)
                        .map(at -> at % 128 < 64 ? 0 : 255)
                        .toArray());
    }

    /** The stored picture is white in its top left corner. */
    @ParameterizedTest
    @CsvSource({
        "4D4D002A00000008 0001 01120003000000010001, 4, 4",
        "4D4D002A00000008 0001 01120003000000010003, 123, 107",
        "49492A0008000000 0100 12010300010000000600, 123, 4",
        "4D4D002A00000008 0001 01120003000000010008, 4, 107",
        "4D4D002A7FFFFFFF, 4, 4"
    })
    void aPhonesPhotoIsTurnedUpright(String exif, int x, int y) throws Exception {
        var image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 16 * 16).forEach(at -> image.setRGB(at % 16, at / 16, 0xFFFFFF));
        var jpeg = new ByteArrayOutputStream();
        ImageIO.write(image, "jpg", jpeg);
        String notes = "457869660000" + exif.replace(" ", "");
        String rest = HexFormat.of().formatHex(jpeg.toByteArray()).substring(4);
        Path file = Files.write(
                folder.resolve("photo.jpg"),
                HexFormat.of().parseHex("FFD8FFE1%04X%s%s".formatted(2 + notes.length() / 2, notes, rest)));

        assertThat(greys(file)[y * 128 + x]).isGreaterThan(240);
    }

    @Test
    void whatIsNoPictureOrCutShortOrHugeIsRefused() throws IOException {
        Path file = plain("png", BufferedImage.TYPE_INT_RGB, 0);
        byte[] png = Files.readAllBytes(file);

        assertThatThrownBy(() -> Scene.read(Files.writeString(file, "text"))).hasMessageContaining("Choose a PNG");
        assertThatThrownBy(() -> Scene.read(Files.write(file, Arrays.copyOf(png, 45))))
                .hasMessageContaining("damaged");
        ByteBuffer.wrap(png).putInt(16, 10_000).putInt(20, 10_000);
        assertThatThrownBy(() -> Scene.read(Files.write(file, png))).hasMessageContaining("64 million pixels");
    }
}
