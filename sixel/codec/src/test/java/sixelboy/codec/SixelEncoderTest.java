package sixelboy.codec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SixelEncoderTest {
    @Test
    void aCropIsInEnlargedPixels() {
        var image = IndexedImage.ofRgb(2, 1, 0xFF0000, 0x0000FF);
        var shown = SixelDecoder.decode(new SixelEncoder().encode(image, 7, new Region(6, 0, 3, 7)));
        assertThat(new int[] {shown.width(), shown.height(), shown.rgb(0, 6), shown.rgb(1, 6)})
                .containsExactly(3, 7, 0xFF0000, 0x0000FF);
    }
}
