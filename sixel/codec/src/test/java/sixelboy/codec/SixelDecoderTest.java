package sixelboy.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.testkit.Corpus;

class SixelDecoderTest {
    @ParameterizedTest
    @ValueSource(strings = {"map8", "snake", "colorwheel", "colorwheel-dither", "8bit"})
    void readsOtherProgramsFiles(String name) throws IOException {
        byte[] sixel = Files.readAllBytes(Corpus.require("sixel-samples/" + name + ".six"));
        IndexedImage expected = TestImages.readPng(Corpus.require("sixel-samples/" + name + ".png"));
        TestImages.assertShows(SixelDecoder.decode(sixel), expected, 1, TestImages.whole(expected, 1), 1);
    }

    @Test
    void withoutRasterAttributesThePaintedPixelsGiveTheSize() {
        IndexedImage image = decode("\033Pq#0;2;0;0;100#1;2;100;0;0!3@-?A\033\\");
        assertThat(TestImages.whole(image, 1)).isEqualTo(new Region(0, 0, 3, 8));
        assertThat(image.rgb(1, 7)).isEqualTo(0xFF0000);
        assertThat(image.rgb(0, 7)).as("unpainted").isEqualTo(0x0000FF);
    }

    @Test
    void unpaintedPixelsAreTransparentOnRequest() {
        IndexedImage image = decode("\033P0;1q\"1;1;2;1#0;2;0;0;0@\033\\");
        assertThat(image.index(0, 0)).isNotEqualTo(image.transparentIndex());
        assertThat(image.index(1, 0)).isEqualTo(image.transparentIndex());
    }

    @Test
    void huesStartAtBlue() {
        IndexedImage image = decode("\033Pq#0;1;0;50;100@#1;1;120;50;100@#2;1;240;50;100@#3;1;180;75;100@\033\\");
        assertThat(IntStream.range(0, 4).map(x -> image.rgb(x, 0)))
                .containsExactly(0x0000FF, 0xFF0000, 0x00FF00, 0xFFFF80);
    }

    @Test
    void lineBreaksMayFallAnywhere() {
        assertThat(decode("\033Pq#1;2;1\r\n00;0;0!1\n2~\r\n\033\\").rgb(11, 5)).isEqualTo(0xFF0000);
    }

    @Test
    void imagesAreReadInTurnFromAmongOtherOutput() {
        var output = ByteBuffer.wrap("\033[H\033P$qm\033\\\033Pq@\033\\text\033Pq@@\033\\!".getBytes(ISO_8859_1));
        assertThat(SixelDecoder.decode(output).width()).isEqualTo(1);
        assertThat(SixelDecoder.decode(output).width()).isEqualTo(2);
        assertThat(output.remaining()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "plain text, no Sixel image found",
        "<Pq#0~~, cut short",
        "<Pq<\\, is empty",
        "<Pq\"1;1;16000;16000<\\, too large",
        "<Pq!99999999999999999999~<\\, too large",
        "<Pq#70000~<\\, more than 65535 registers"
    })
    void badInputIsNamed(String input, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> decode(input.replace('<', '\033')))
                .withMessageContaining(message);
    }

    @Test
    void damagedImagesAreReadOrRefused() {
        var random = new Random(4);
        String good = TestImages.text(new SixelEncoder().encode(TestImages.random(random, 30, 20, 6), 2));
        String commands = "#!$-\";0123456789?~\033\\Pq";
        int read = 0;
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            var damaged = new StringBuilder(good);
            for (int changes = 0; changes < 4; changes++) {
                damaged.setCharAt(random.nextInt(good.length()), commands.charAt(random.nextInt(commands.length())));
            }
            try {
                decode(damaged.toString());
                read++;
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageContaining("Sixel image");
                refused++;
            }
        }
        assertThat(read).isPositive();
        assertThat(refused).isPositive();
    }

    private static IndexedImage decode(String sixel) {
        return SixelDecoder.decode(sixel.getBytes(ISO_8859_1));
    }
}
