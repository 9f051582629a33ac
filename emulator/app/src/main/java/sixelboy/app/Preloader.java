package sixelboy.app;

import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.terminal.session.Threads;

/** Loads classes on another core while picocli starts, so that the main thread finds them ready. */
final class Preloader implements Runnable {
    private static final int SMALLEST_CARTRIDGE = 32 << 10;
    private static final int STEPS = 8;

    private Preloader() {}

    static void start() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Threads.daemon("preloader", new Preloader()).start();
        }
    }

    @Override
    public void run() {
        // A blank cartridge is enough: a real game would take more from the other cores than it saves.
        var gameBoy = new GameBoy(new byte[SMALLEST_CARTRIDGE], Model.CGB);
        gameBoy.setDrawing(false);
        // Single instructions get the CPU's loop compiled. A long first call would have it compiled twice.
        for (int step = 0; step < STEPS; step++) {
            gameBoy.runUntil(gameBoy.clock() + 1);
        }
        gameBoy.runFrame();
    }
}
