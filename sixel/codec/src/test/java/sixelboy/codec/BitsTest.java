package sixelboy.codec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BitsTest {
    @Test
    void theQuickCompilersWayFindsTheSameBit() {
        for (int bit = 0; bit < Long.SIZE; bit++) {
            assertThat(Bits.exponent(1L << bit)).isEqualTo(bit);
        }
        for (int bit = 0; bit < 53; bit++) {
            assertThat(Bits.exponent((2L << bit) - 1)).isEqualTo(bit);
        }
    }
}
