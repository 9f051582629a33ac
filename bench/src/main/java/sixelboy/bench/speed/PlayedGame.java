package sixelboy.bench.speed;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.InputScript;
import sixelboy.app.shared.script.ScriptPlayer;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/** A console that follows an input script and makes every frame's pixels and sound. */
public final class PlayedGame {
    private final GameBoy gameBoy;
    private final InputScript script;
    private final short[] samples = new short[GameBoy.MAX_SAMPLES];
    private ScriptPlayer player;

    PlayedGame(GameBoy gameBoy, InputScript script) {
        this.gameBoy = gameBoy;
        this.script = script;
        player = new ScriptPlayer(script, gameBoy);
        gameBoy.setSound(true);
    }

    /** A ROM with the input script beside it, if there is one; with no model, on the console that it is made for. */
    public static PlayedGame of(Path file, @Nullable Model model) throws UserError {
        Rom rom = Rom.read(file);
        Path script = Workloads.scriptOf(file);
        return new PlayedGame(
                rom.start(model == null ? rom.info().bestModel() : model, null),
                Files.exists(script) ? InputScript.read(script) : InputScript.EMPTY);
    }

    public GameBoy gameBoy() {
        return gameBoy;
    }

    /** Goes back to a snapshot of the start, and to the script's first line. */
    public void startOver(byte[] start) {
        gameBoy.restore(start);
        player = new ScriptPlayer(script, gameBoy);
    }

    /** Runs some frames, and returns the buttons that were held in the last. */
    public int run(int frames) throws UserError {
        int buttons = 0;
        for (int frame = 0; frame < frames; frame++) {
            buttons = player.beforeFrame();
            gameBoy.setButtons(buttons);
            gameBoy.runFrame();
            gameBoy.readSamples(samples);
        }
        return buttons;
    }
}
