package sixelboy.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EntriesTest {
    @Test
    void theSearchFindsWhatTryingEveryEntryDoes() {
        var random = new Random(1);
        var entries = new Entries(300);
        for (int round = 0; round < 100; round++) {
            int varying = random.nextInt(1 << 24);
            entries.clear();
            for (int size = 2 + random.nextInt(299); entries.size() < size; ) {
                entries.set(entries.size(), random.nextInt() & varying);
            }
            for (int search = 0; search < 50; search++) {
                int rgb = search < 2 ? search * 0xFFFFFF : random.nextInt(1 << 24);
                int except = search % 2 == 0 ? -1 : entries.nearest(rgb);
                int found = entries.nearest(rgb, except);

                assertThat(found).isNotEqualTo(except);
                assertThat(IntStream.range(0, entries.size())
                                .filter(entry -> entry != except)
                                .map(entry -> Entries.distance(rgb, entries.get(entry)))
                                .min())
                        .hasValue(Entries.distance(rgb, entries.get(found)));
            }
        }
    }
}
