package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.Converters;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelEncoder;

/** Times the Sixel encoder on one clip. */
@Command(
        name = "encoder",
        description = {
            "Time the Sixel encoder on each frame of a clip, whole and already indexed.",
            "The last line is the mean microseconds of CPU time and the mean bytes."
        })
public final class EncoderCommand implements Callable<Integer> {
    private static final double WARMUP_SECONDS = 1.5;
    private static final double TIMED_SECONDS = 1;
    private static final int LEAST_BATCH = 20;

    @Mixin
    HelpOption help = new HelpOption();

    @Mixin
    AsLaunched asLaunched = new AsLaunched();

    @Parameters(
            paramLabel = "CLIP.rgb.gz",
            description = "Frames of 160x144 RGB pixels, compressed with gzip; or a PNG file.")
    Path file = Path.of("");

    @Option(
            names = "--scale",
            paramLabel = "S",
            converter = Converters.Scale.class,
            description = "Enlarge S times (default: ${DEFAULT-VALUE}).")
    int scale = 4;

    private final SixelEncoder encoder = new SixelEncoder();

    private record Means(double microseconds, double bytes) {}

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        if (asLaunched.wanted) {
            return asLaunched.runThere();
        }
        List<IndexedImage> frames = Clip.readClipOrPicture(file);
        encodeFor(WARMUP_SECONDS, frames);
        Means means = encodeFor(TIMED_SECONDS, frames);
        System.out.printf("%.2f %.1f%n", means.microseconds(), means.bytes());
        return Commands.FINE;
    }

    private Means encodeFor(double seconds, List<IndexedImage> frames) {
        double start = CpuTime.seconds();
        long bytes = 0;
        long count = 0;
        while (CpuTime.seconds() - start < seconds) {
            // Reading the clock takes as long as a small picture.
            for (long least = count + LEAST_BATCH; count < least; count += frames.size()) {
                for (IndexedImage frame : frames) {
                    bytes += encoder.encode(frame, scale).remaining();
                }
            }
        }
        return new Means((CpuTime.seconds() - start) * 1e6 / count, (double) bytes / count);
    }
}
