package sixelboy.bench.jmh;

import java.nio.ByteBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import sixelboy.codec.SixelEncoder;

/** One whole frame to Sixel. */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class EncoderBenchmark {
    @Param({"1", "2", "3", "4", "5", "6"})
    public int scale;

    private final SixelEncoder encoder = new SixelEncoder();

    @Benchmark
    public ByteBuffer encode(Reel reel) {
        return encoder.encode(reel.next(), scale);
    }
}
