package sixelboy.bench.speed;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cli.Commands;
import sixelboy.app.shared.cli.HelpOption;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.codec.SixelDecoder;
import sixelboy.testkit.Tools;

/** Times the way from true colour to Sixel. */
@Command(
        name = "photo",
        description = {
            "Time a picture's way from RGB to 256 colours to Sixel, warm, with a new encoder each time.",
            "The last line is the mean microseconds of CPU time and the bytes."
        })
public final class PhotoCommand implements Callable<Integer> {
    private static final double WARMUP_SECONDS = 2;
    private static final double TIMED_SECONDS = 1;
    private static final int PEER_RUNS = 5;

    @Mixin
    HelpOption help = new HelpOption();

    @Parameters(paramLabel = "PICTURE", description = "A PNG, JPEG, GIF or BMP file.")
    Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.six",
            description = "Write the Sixel there.")
    @Nullable
    Path output;

    @Option(names = "--dither", description = "Dither.")
    boolean dither;

    @Option(
            names = "--peer",
            description = "First print the same for img2sixel, as a whole process: with its default dithering if"
                    + " --dither is given, and otherwise with none.")
    boolean peer;

    @Override
    public Integer call() throws IOException, InterruptedException, UserError {
        Photo photo = Photo.read(file);
        if (photo.argb.length > SixelDecoder.MAX_PIXELS
                || Math.max(photo.width, photo.height) > SixelDecoder.MAX_SIDE) {
            throw new UserError(file + " is too large for the decoder that checks the result.");
        }
        ByteBuffer sixel = photo.encode(dither);
        if (output != null) {
            try (OutputStream out = UserFiles.create(output)) {
                out.write(sixel.array(), sixel.arrayOffset(), sixel.limit());
            } catch (IOException e) {
                throw UserFiles.cannot("write", output, e);
            }
        }
        if (peer) {
            timePeer(photo);
        }
        encodeFor(WARMUP_SECONDS, photo);
        double microseconds = encodeFor(TIMED_SECONDS, photo);
        print("Sixelboy", microseconds, sixel, photo);
        System.out.printf("%.1f %d%n", microseconds, sixel.limit());
        return Commands.FINE;
    }

    private double encodeFor(double seconds, Photo photo) {
        double start = CpuTime.seconds();
        int count = 0;
        for (; CpuTime.seconds() - start < seconds; count++) {
            photo.encode(dither);
        }
        return (CpuTime.seconds() - start) * 1e6 / count;
    }

    /** Java cannot ask for the CPU time of a process that has ended, but a shell can. */
    private void timePeer(Photo photo) throws IOException, InterruptedException, UserError {
        Tools.require("img2sixel", "bash");
        Path theirs = Files.createTempFile("sixelboy", ".six");
        try {
            String script =
                    "TIMEFORMAT='%3U %3S'; for _ in {1.." + PEER_RUNS + "}; do time img2sixel \"$@\" || exit; done";
            var command = List.of(
                    "env",
                    "LC_ALL=C",
                    "bash",
                    "-c",
                    script,
                    "-",
                    "-d",
                    dither ? "auto" : "none",
                    "-o",
                    theirs.toString(),
                    file.toAbsolutePath().toString());
            double[] seconds = Subprocess.numbers(Subprocess.run(command, new byte[0]));
            double microseconds = Arrays.stream(seconds).sum() * 1e6 / PEER_RUNS;
            print("img2sixel", microseconds, ByteBuffer.wrap(Files.readAllBytes(theirs)), photo);
        } finally {
            Files.delete(theirs);
        }
    }

    private static void print(String name, double microseconds, ByteBuffer sixel, Photo photo) {
        System.out.printf(
                "%-9s %8.2f ms %9d bytes %6.2f dB%n", name, microseconds / 1e3, sixel.limit(), photo.psnr(sixel));
    }
}
