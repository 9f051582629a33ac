package sixelboy.app.play.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sixelboy.app.Program;
import sixelboy.testkit.Finished;
import sixelboy.testkit.terminal.Screenshot;

/** Every frame of a scripted game, as {@code dump} writes it, for screenshots to be compared with. */
final class Footage {
    private static final int FRAMES = 2 * 3600;
    private static final int SAMPLES = 32;
    private static final int CANDIDATES = 40;

    /** A slow terminal gets a picture in strips, which are cut from frames up to this far apart. */
    private static final int TEAR = 90;

    private final Path folder;
    private final List<Screenshot> thumbnails = new ArrayList<>();

    Footage(Path folder, Path rom, Path script) throws IOException, InterruptedException {
        this.folder = folder;
        Finished dump = Finished.run(Program.in(
                folder,
                "dump",
                rom,
                "--input",
                script,
                "--frames",
                FRAMES,
                "--every=1",
                "--colour-correction",
                "-o",
                "f.png"));
        assertThat(dump.status()).as(dump.err()).isZero();
        for (int i = 0; i < FRAMES; i++) {
            thumbnails.add(thumbnail(frame(i)));
        }
    }

    /** The number of the frame that is most like a picture. */
    int nearest(Screenshot picture) {
        Screenshot small = thumbnail(picture);
        double[] errors = thumbnails.stream()
                .mapToDouble(frame -> meanError(small, frame))
                .toArray();
        record Match(int number, double error) {}
        return IntStream.range(0, FRAMES)
                .boxed()
                .sorted(Comparator.comparingDouble(number -> errors[number]))
                .limit(CANDIDATES)
                .map(number -> new Match(number, meanError(picture, frame(number))))
                .min(Comparator.comparingDouble(Match::error))
                .orElseThrow()
                .number();
    }

    /** How many pixels of a still picture are not those of a frame. */
    int wrongPixels(Screenshot picture, int number, Client client) {
        return wrongPixels(picture, List.of(frame(number)), client);
    }

    /** How many pixels of a moving picture are those of no frame near this one. */
    int strayPixels(Screenshot picture, int number, Client client) {
        List<Screenshot> near = IntStream.range(Math.max(0, number - TEAR), Math.min(FRAMES, number + TEAR))
                .boxed()
                .sorted(Comparator.comparingInt(other -> Math.abs(other - number)))
                .map(this::frame)
                .toList();
        return wrongPixels(picture, near, client);
    }

    double meanError(Screenshot picture, int number) {
        return meanError(picture, frame(number));
    }

    private static int wrongPixels(Screenshot picture, List<Screenshot> frames, Client client) {
        int wrong = 0;
        // The outermost pixels are blurred with what lies beside the picture.
        for (int y = client.blur(); y < picture.height() - client.blur(); y++) {
            for (int x = client.blur(); x < picture.width() - client.blur(); x++) {
                int tried = 0;
                while (tried < frames.size() && !shows(picture, x, y, frames.get(tried), client)) {
                    tried++;
                }
                wrong += tried == frames.size() ? 1 : 0;
            }
        }
        return wrong;
    }

    /** Whether a pixel's colour is, or lies between, those that the frame has within the blur around it. */
    private static boolean shows(Screenshot picture, int x, int y, Screenshot frame, Client client) {
        int left = (x - client.blur()) * frame.width() / picture.width();
        int right = (x + client.blur()) * frame.width() / picture.width();
        int top = (y - client.blur()) * frame.height() / picture.height();
        int bottom = (y + client.blur()) * frame.height() / picture.height();
        for (int shift = 0; shift < 24; shift += 8) {
            int seen = picture.rgb(x, y) >> shift & 0xFF;
            boolean darker = false;
            boolean lighter = false;
            for (int row = top; row <= bottom && !(darker && lighter); row++) {
                for (int column = left; column <= right; column++) {
                    int level = frame.rgb(column, row) >> shift & 0xFF;
                    darker |= level <= seen + client.tolerance();
                    lighter |= level >= seen - client.tolerance();
                }
            }
            if (!darker || !lighter) {
                return false;
            }
        }
        return true;
    }

    private static double meanError(Screenshot picture, Screenshot frame) {
        long sum = 0;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int seen = picture.rgb(x, y);
                int wanted = frame.rgb(x * frame.width() / picture.width(), y * frame.height() / picture.height());
                for (int shift = 0; shift < 24; shift += 8) {
                    sum += Math.abs((seen >> shift & 0xFF) - (wanted >> shift & 0xFF));
                }
            }
        }
        return sum / (3.0 * picture.width() * picture.height());
    }

    /** Samples the middles of some of the game's pixels. */
    private static Screenshot thumbnail(Screenshot picture) {
        return new Screenshot(
                SAMPLES,
                SAMPLES,
                (x, y) -> picture.rgb(
                        (2 * (x * 160 / SAMPLES) + 1) * picture.width() / 320,
                        (2 * (y * 144 / SAMPLES) + 1) * picture.height() / 288));
    }

    private Screenshot frame(int number) {
        try {
            return Screenshot.read(folder.resolve("f-%06d.png".formatted(number + 1)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
