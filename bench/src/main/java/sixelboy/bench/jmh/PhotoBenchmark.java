package sixelboy.bench.jmh;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sixelboy.app.shared.UserError;
import sixelboy.bench.speed.Photo;

/** True colour to Sixel. */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class PhotoBenchmark {
    /** A file; or the width of a made picture of 16:9. Each has four times the pixels of the last, up to 4K. */
    @Param({"480", "960", "1920", "3840"})
    public String picture = "";

    @Param({"false", "true"})
    public boolean dither;

    private Photo photo = new Photo(0, 0, new int[0]);

    @Setup
    public void load() throws UserError {
        photo = picture.matches("\\d+") ? grainyWaves(Integer.parseInt(picture)) : Photo.read(Path.of(picture));
    }

    @Benchmark
    public ByteBuffer encode() {
        return photo.encode(dither);
    }

    /** As busy at each size, so that only the number of pixels differs. */
    private static Photo grainyWaves(int width) {
        var random = new Random(1);
        int[] argb = new int[width * (width * 9 / 16)];
        for (int at = 0; at < argb.length; at++) {
            double across = Math.sin(at % width / 40.0);
            double down = Math.cos((at - at % width) / (30.0 * width));
            int light = (int) (120 + 40 * across + 40 * down) + random.nextInt(12);
            argb[at] = 0xFF000000 | (light + (int) (30 * across)) << 16 | light << 8 | (light - (int) (30 * down));
        }
        return new Photo(width, argb.length / width, argb);
    }
}
