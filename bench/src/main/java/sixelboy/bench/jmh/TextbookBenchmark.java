package sixelboy.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import sixelboy.codec.IndexedImage;

/** The baseline: Sixel as it is usually explained. A StringBuilder, each colour, each enlarged pixel, no runs. */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class TextbookBenchmark {
    @Param("4")
    public int scale;

    @Benchmark
    public String encode(Reel reel) {
        return sixel(reel.next(), scale);
    }

    static String sixel(IndexedImage image, int scale) {
        int width = image.width() * scale;
        int height = image.height() * scale;
        var text = new StringBuilder("\033Pq\"1;1;" + width + ";" + height);
        for (int colour = 0; colour < image.colourCount(); colour++) {
            text.append('#').append(colour).append(";2");
            for (int shift = 16; shift >= 0; shift -= 8) {
                text.append(';').append(Math.round((image.colour(colour) >> shift & 0xFF) / 2.55));
            }
        }
        for (int top = 0; top < height; top += 6) {
            for (int colour = 0; colour < image.colourCount(); colour++) {
                text.append('#').append(colour);
                for (int x = 0; x < width; x++) {
                    int bits = 0;
                    for (int y = top; y < Math.min(top + 6, height); y++) {
                        bits |= image.index(x / scale, y / scale) == colour ? 1 << (y - top) : 0;
                    }
                    text.append((char) ('?' + bits));
                }
                text.append('$');
            }
            text.append('-');
        }
        return text.append("\033\\").toString();
    }
}
