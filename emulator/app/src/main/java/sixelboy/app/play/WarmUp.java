package sixelboy.app.play;

import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.codec.SixelEncoder;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.terminal.session.Threads;

/**
 * Plays the bundled game unseen, on another core, while the command line is read and the terminal is probed. A frame's
 * code is then compiled before the first real frame, which the bytecode interpreter could not finish on time.
 */
final class WarmUp implements Runnable {
    private static final int FRAMES = 60;
    private static final int SCALE = 4;

    private volatile boolean stopped;

    void start() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Threads.daemon("warm-up", this).start();
        }
    }

    void stop() {
        stopped = true;
    }

    @Override
    public void run() {
        var gameBoy = new GameBoy(BundledGame.read().bytes(), Model.CGB);
        var painter = new Painter(Palette.DEFAULT, true);
        var encoder = new SixelEncoder();

        gameBoy.setSound(true);
        for (int frame = 0; frame < FRAMES && !stopped; frame++) {
            gameBoy.runFrame();
            encoder.encode(painter.paintNext(gameBoy.frame()), SCALE);
        }
    }
}
