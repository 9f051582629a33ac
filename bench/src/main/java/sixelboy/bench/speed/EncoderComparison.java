package sixelboy.bench.speed;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import sixelboy.app.shared.UserError;
import sixelboy.codec.IndexedImage;
import sixelboy.testkit.terminal.Profile;

/** The tables of our encoder beside libsixel. */
final class EncoderComparison {
    private static final int LIBSIXEL_COLOURS = 256;

    /** Each time is the best of this many runs, in a process each. */
    private static final int RUNS = 3;

    /** So that libsixel is not timed on its first, cold call alone. */
    private static final int COPIES_OF_A_PICTURE = 20;

    private interface Run {
        double[] timeAndBytes() throws IOException, InterruptedException, UserError;
    }

    private final Peer libsixel;

    EncoderComparison() throws IOException, InterruptedException, UserError {
        libsixel = Peer.build("libsixel.c", "libsixel.so.1", "libsixel1");
    }

    /** libsixel's mean microseconds and bytes for a frame. */
    double[] libsixel(List<IndexedImage> frames, int scale) throws IOException, InterruptedException, UserError {
        IndexedImage first = frames.get(0);
        return libsixel.run(asPal8(frames), first.width(), first.height(), scale);
    }

    void printWholeFrames(List<Path> files, int scale) throws IOException, InterruptedException, UserError {
        System.out.printf(
                "| Scale %d | libsixel us | Our us | Times faster | As launched | Times faster | libsixel bytes | Our bytes | Share |%n",
                scale);
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
        double[] speedUps = new double[files.size()];
        double[] launchedSpeedUps = new double[files.size()];
        double[] shares = new double[files.size()];
        for (int row = 0; row < files.size(); row++) {
            Path file = files.get(row);
            List<IndexedImage> read = Clip.readClipOrPicture(file);
            List<IndexedImage> frames = read.size() > 1 ? read : Collections.nCopies(COPIES_OF_A_PICTURE, read.get(0));
            List<String> encoder = List.of("encoder", file.toString(), "--scale=" + scale);
            double[] theirs = quickest(() -> libsixel(frames, scale));
            double[] ours = quickest(() -> Subprocess.bench(encoder));
            double launched =
                    quickest(() -> Subprocess.numbers(Subprocess.run(Subprocess.asLaunched(encoder), new byte[0])))[0];
            speedUps[row] = theirs[0] / ours[0];
            launchedSpeedUps[row] = theirs[0] / launched;
            shares[row] = 100 * ours[1] / theirs[1];
            System.out.printf(
                    "| %s | %,.0f | %,.1f | %.1f | %,.1f | %.1f | %,.0f | %,.0f | %.0f%% |%n",
                    Workloads.name(file),
                    theirs[0],
                    ours[0],
                    speedUps[row],
                    launched,
                    launchedSpeedUps[row],
                    theirs[1],
                    ours[1],
                    shares[row]);
        }
        System.out.printf(
                "| Geometric mean | | | %.1f | | %.1f | | | %.0f%% |%n",
                Statistics.geometricMean(speedUps),
                Statistics.geometricMean(launchedSpeedUps),
                Statistics.geometricMean(shares));
    }

    private static double[] quickest(Run run) throws IOException, InterruptedException, UserError {
        double[] best = run.timeAndBytes();
        for (int count = 1; count < RUNS; count++) {
            double[] next = run.timeAndBytes();
            best = next[0] < best[0] ? next : best;
        }
        return best;
    }

    /** What playing a clip costs on the wire, where only what changed is sent, beside libsixel's whole frames. */
    void printBytesSent(List<Path> clips) throws IOException, InterruptedException, UserError {
        System.out.println("| Bytes sent a frame at 4x | libsixel | To xterm | Share | To Windows Terminal | Share |");
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: |");
        double[] xtermShares = new double[clips.size()];
        double[] windowsShares = new double[clips.size()];
        for (int row = 0; row < clips.size(); row++) {
            Path clip = clips.get(row);
            List<IndexedImage> frames = Clip.read(clip);
            double theirs = libsixel(frames, ClipPlayer.SCALE)[1];
            double xterm = ClipPlayer.bytesSent(clip, Profile.XTERM) / frames.size();
            double windows = ClipPlayer.bytesSent(clip, Profile.WINDOWS_TERMINAL_1_25) / frames.size();
            xtermShares[row] = 100 * xterm / theirs;
            windowsShares[row] = 100 * windows / theirs;
            System.out.printf(
                    "| %s | %,.0f | %,.0f | %.1f%% | %,.0f | %.1f%% |%n",
                    Workloads.name(clip), theirs, xterm, xtermShares[row], windows, windowsShares[row]);
        }
        System.out.printf(
                "| Geometric mean | | | %.1f%% | | %.1f%% |%n",
                Statistics.geometricMean(xtermShares), Statistics.geometricMean(windowsShares));
    }

    private static byte[] asPal8(List<IndexedImage> frames) throws UserError {
        var bytes = new ByteArrayOutputStream();
        for (IndexedImage frame : frames) {
            if (frame.colourCount() > LIBSIXEL_COLOURS) {
                throw new UserError("A picture has more than 256 colours, which libsixel cannot take.");
            }
            bytes.write(frame.colourCount() - 1);
            for (int index = 0; index < frame.colourCount(); index++) {
                Clip.writeRgb(frame.colour(index), bytes);
            }
            for (int at = 0; at < frame.width() * frame.height(); at++) {
                bytes.write(frame.index(at % frame.width(), at / frame.width()));
            }
        }
        return bytes.toByteArray();
    }
}
