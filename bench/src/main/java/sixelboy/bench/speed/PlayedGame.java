package sixelboy.bench.speed;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/** A console that follows an input script and makes every frame's pixels and sound. */
public final class PlayedGame {
    private final Emulation emulation;
    private final short[] samples = new short[GameBoy.MAX_SAMPLES];

    PlayedGame(Setup setup) throws UserError {
        emulation = setup.start();
        emulation.setSound(true);
        emulation.wantPicturesFrom(0);
    }

    /** A ROM with the input script beside it, if there is one; with no model, on the console that it is made for. */
    public static PlayedGame of(Path file, @Nullable Model model) throws UserError {
        Path script = Workloads.scriptOf(file);
        return new PlayedGame(Setup.of(file, model, Files.exists(script) ? script : null));
    }

    public GameBoy gameBoy() {
        return emulation.gameBoy();
    }

    /** Goes back to a snapshot of the start, and to the script's first line. */
    public void startOver(byte[] start) {
        emulation.restore(start, 0);
    }

    /** Runs some frames, and returns the buttons that were held in each. */
    public byte[] buttons(int frames) throws UserError {
        byte[] buttons = new byte[frames];
        for (int frame = 0; frame < frames; frame++) {
            buttons[frame] = (byte) run(1);
        }
        return buttons;
    }

    /** Runs some frames, and returns the buttons that were held in the last. */
    public int run(int frames) throws UserError {
        int buttons = 0;
        for (int frame = 0; frame < frames; frame++) {
            buttons = emulation.nextInput().buttons();
            emulation.step();
            gameBoy().readSamples(samples);
        }
        return buttons;
    }
}
