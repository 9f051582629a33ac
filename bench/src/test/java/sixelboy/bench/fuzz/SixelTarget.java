package sixelboy.bench.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelDecoder;

/** A Sixel image. */
final class SixelTarget implements Target {
    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "\033P0;1q\"1;1;12;9#0;2;100;50;0#1;1;120;50;100#0!12~$#1??NN-!3@A\033\\",
                        "text\220q#300;2;0;0;0~~\n-#2!20w\234")
                .map(text -> text.getBytes(ISO_8859_1))
                .toList();
    }

    @Override
    public void accept(byte[] input) throws UserError {
        IndexedImage image;
        try {
            image = SixelDecoder.decode(input);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageContaining("Sixel image");
            throw new UserError(String.valueOf(refusal.getMessage()));
        }
        assertThat(image.rgb(image.width() - 1, image.height() - 1)).isBetween(0, 0xFFFFFF);
    }
}
