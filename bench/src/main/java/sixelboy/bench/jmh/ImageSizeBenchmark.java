package sixelboy.bench.jmh;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sixelboy.app.shared.UserError;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelEncoder;
import sixelboy.core.Frame;

/** Images up to 1920x1080, tiled with frames. Each has four times the pixels of the last, and so should the time. */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class ImageSizeBenchmark {
    @Param({"scrolling", "noise"})
    public String tiles = "";

    @Param({"480", "960", "1920"})
    public int width;

    private final SixelEncoder encoder = new SixelEncoder();
    private IndexedImage image = new IndexedImage(1, 1);

    @Setup
    public void tile() throws IOException, UserError {
        List<IndexedImage> frames = Scenes.frames(tiles);
        image = new IndexedImage(width, width * 9 / 16);
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < width; x++) {
                IndexedImage frame = frames.get((x / Frame.WIDTH + y / Frame.HEIGHT * 13) % frames.size());
                image.set(x, y, image.indexOf(frame.rgb(x % Frame.WIDTH, y % Frame.HEIGHT)));
            }
        }
    }

    @Benchmark
    public ByteBuffer encode() {
        return encoder.encode(image, 1);
    }
}
