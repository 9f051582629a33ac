package sixelboy.app.play.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SampleRingTest {
    private final SampleRing ring = new SampleRing();
    private final short[] taken = new short[SoundFeed.MOST_PAIRS * 2];

    @Test
    void samplesComeOutInOrderAcrossTheRingsEnd() {
        var frame = new short[1606];
        for (int round = 0; round < 40; round++) {
            for (int i = 0; i < frame.length; i++) {
                frame[i] = (short) (round * 31 + i);
            }
            ring.offer(frame, frame.length);
            assertThat(Arrays.copyOf(taken, ring.drainTo(taken))).isEqualTo(frame);
        }
    }

    @Test
    void aFullRingDropsWholeFrames() {
        for (int i = 0; i < 100; i++) {
            ring.offer(new short[1606], 1606);
        }
        assertThat(ring.drainTo(taken)).isEqualTo(taken.length / 1606 * 1606);
    }
}
