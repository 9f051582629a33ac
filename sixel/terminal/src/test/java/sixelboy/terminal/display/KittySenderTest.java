package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.cells.Style;

class KittySenderTest {
    private static final Pattern CHUNK = Pattern.compile("m=([01]);([^\033]{0,4096})\033");

    @Test
    void aRowOfCellsIsOneImageWithHolesForText() throws IOException {
        var random = new Random(3);
        IndexedImage noise = Frames.of((x, y) -> random.nextInt(1 << 24));
        var cover = new CellBuffer(80, 40);
        cover.put(3, 6, 'a', Style.PLAIN);
        var sender = new KittySender(new Placement(2, 1, 480, 432, 3, 9, 17), 0, true, false);
        for (int row = 5; row < 12; row++) {
            var out = new Output();
            sender.paint(noise, new Box().set(0, row, 1, row + 1), cover, out);
            assertThat(out.toString())
                    .startsWith("\033[" + (row + 2) + ";3H\033_Ga=T,")
                    .contains("i=" + (row + 1) + ",s=480,v=17,m=1;");
            ByteBuffer rgba = decode(out.toString());
            for (int i = 0; i < 480 * 17; i++) {
                boolean hole = row == 5 && i % 480 / 9 == 1;
                int expected = hole ? 0 : noise.rgb(i % 480 / 3, (row * 17 + i / 480) / 3) << 8 | 0xFF;
                assertThat(rgba.getInt()).isEqualTo(expected);
            }
        }
    }

    @Test
    void aWholePictureIsOneImage() throws IOException {
        IndexedImage frame = Frames.withSprite(31, 77);
        var placement = new Placement(0, 0, 480, 432, 3, 9, 17);
        var cover = new CellBuffer(80, 40);
        cover.put(0, 1, 'a', Style.PLAIN);
        var out = new Output();
        new KittySender(placement, 0, false, false).paint(frame, new Box().set(0, 0, 54, 26), cover, out);
        assertThat(out.toString()).containsOnlyOnce("a=T").contains("s=480,v=432,");
        int[] shown = new int[480 * 432];
        decode(out.toString()).asIntBuffer().get(shown);
        int[] expected = new int[shown.length];
        Arrays.setAll(
                expected, i -> i % 480 < 9 && i / 480 / 17 == 1 ? 0 : frame.rgb(i % 480 / 3, i / 480 / 3) << 8 | 0xFF);
        assertThat(shown).isEqualTo(expected);
    }

    @Test
    void aTransparentPixelHasNoAlpha() throws IOException {
        var picture = IndexedImage.ofRgb(2, 1, 0x102030, 0x405060);
        picture.setTransparentIndex(0);
        var out = new Output();
        new KittySender(new Placement(0, 0, 2, 1, 1, 9, 17), 0, false, false)
                .paint(picture, new Box().set(0, 0, 1, 1), null, out);
        assertThat(decode(out.toString()).getLong()).isEqualTo(0x405060FFL);
    }

    private static ByteBuffer decode(String sequences) throws IOException {
        var base64 = new StringBuilder();
        CHUNK.matcher(sequences).results().forEach(chunk -> base64.append(chunk.group(2)));
        byte[] deflated = Base64.getDecoder().decode(base64.toString());
        return ByteBuffer.wrap(new InflaterInputStream(new ByteArrayInputStream(deflated)).readAllBytes());
    }
}
