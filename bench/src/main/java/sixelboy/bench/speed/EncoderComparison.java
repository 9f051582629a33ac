package sixelboy.bench.speed;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sixelboy.app.common.UserError;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;

/** The tables of our encoder beside libsixel. */
final class EncoderComparison {
    private static final int LIBSIXEL_COLOURS = 256;

    private EncoderComparison() {}

    static void print(List<Path> clips, int scale) throws IOException, InterruptedException, UserError {
        Peer libsixel = Peer.build("libsixel.c", "libsixel.so.1", "libsixel1");
        System.out.printf(
                "| Scale %d | libsixel us | Our us | Times faster | libsixel bytes | Our bytes | Share |%n", scale);
        System.out.println("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
        double[] speedUps = new double[clips.size()];
        double[] shares = new double[clips.size()];
        for (int row = 0; row < clips.size(); row++) {
            Path clip = clips.get(row);
            double[] theirs = libsixel.run(asPal8(clip), Frame.WIDTH, Frame.HEIGHT, scale);
            double[] ours = Subprocess.bench(List.of("encoder", clip.toString(), "--scale=" + scale));
            speedUps[row] = theirs[0] / ours[0];
            shares[row] = 100 * ours[1] / theirs[1];
            System.out.printf(
                    "| %s | %,.0f | %,.1f | %.1f | %,.0f | %,.0f | %.0f%% |%n",
                    PeersCommand.name(clip), theirs[0], ours[0], speedUps[row], theirs[1], ours[1], shares[row]);
        }
        System.out.printf(
                "| Geometric mean | | | %.1f | | | %.0f%% |%n",
                Statistics.geometricMean(speedUps), Statistics.geometricMean(shares));
    }

    private static byte[] asPal8(Path clip) throws UserError {
        var bytes = new ByteArrayOutputStream();
        for (IndexedImage frame : Clip.read(clip)) {
            if (frame.colourCount() > LIBSIXEL_COLOURS) {
                throw new UserError(clip + " has a frame of more than 256 colours, which libsixel cannot take.");
            }
            bytes.write(frame.colourCount() - 1);
            for (int index = 0; index < frame.colourCount(); index++) {
                bytes.write(frame.colour(index) >> 16);
                bytes.write(frame.colour(index) >> 8);
                bytes.write(frame.colour(index));
            }
            for (int at = 0; at < Frame.WIDTH * Frame.HEIGHT; at++) {
                bytes.write(frame.index(at % Frame.WIDTH, at / Frame.WIDTH));
            }
        }
        return bytes.toByteArray();
    }
}
