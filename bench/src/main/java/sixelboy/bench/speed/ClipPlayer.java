package sixelboy.bench.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import sixelboy.app.shared.UserError;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.display.Graphics;
import sixelboy.terminal.session.Session;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;

/** A program that shows every frame of a clip on its terminal, at the console's rate. */
public final class ClipPlayer {
    static final int SCALE = 4;

    private static final long FRAME_NANOS =
            TimeUnit.SECONDS.toNanos(GameBoy.CLOCKS_PER_FRAME) / GameBoy.CLOCKS_PER_SECOND;

    private ClipPlayer() {}

    /** Runs this program on the model of a terminal, and returns all the bytes that it wrote. */
    static double bytesSent(Path clip, Profile terminal) throws IOException, UserError {
        var program = new ProcessBuilder(Subprocess.java(ClipPlayer.class.getName(), List.of(clip.toString())));
        try (var pty = new Pty(terminal, 120, 50, program)) {
            if (pty.awaitExit() != 0) {
                throw new UserError(
                        "Playing " + clip + " failed: " + pty.terminal().shellText());
            }
            return pty.terminal().allBytes();
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException, UserError {
        List<IndexedImage> frames = Clip.read(Path.of(args[0]));
        try (Session session = Session.open();
                var display = new Display(session, Graphics.SIXEL, Frame.WIDTH, Frame.HEIGHT)) {
            if (display.arrange(1, 0, SCALE).scale() != SCALE) {
                throw new UserError("The window is too small.");
            }
            long start = System.nanoTime();
            for (int frame = 0; frame < frames.size(); frame++) {
                display.showPicture(frames.get(frame));
                // A dropped frame would flatter the count.
                while (display.framesShown() <= frame) {
                    Thread.sleep(1);
                }
                TimeUnit.NANOSECONDS.sleep(start + (frame + 1) * FRAME_NANOS - System.nanoTime());
            }
        }
    }
}
