package sixelboy.app.testing.check;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.InputScript;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/**
 * All that a headless run depends on. No settings file, battery save or clock has a say, so runs repeat exactly.
 *
 * @param model null for the state's, else the script's, else the one that the cartridge is made for
 */
public record Setup(
        Path rom,
        List<Path> patches,
        @Nullable Model model,
        @Nullable Path input,
        @Nullable Path state,
        @Nullable Path bootRom) {

    public Playthrough start() throws UserError {
        Rom cartridge = Rom.read(rom).patched(patches);
        InputScript script = input == null ? InputScript.EMPTY : InputScript.read(input);
        if (state == null) {
            Model usual = script.model().orElse(cartridge.info().bestModel());
            return new Playthrough(cartridge.start(model != null ? model : usual, bootRom), script);
        }
        byte[] saved = UserFiles.read(state, "a state", SavedState.MAX_BYTES);
        try {
            GameBoy gameBoy = cartridge.start(model != null ? model : GameBoy.modelOfState(saved), bootRom);
            gameBoy.loadState(saved);
            return new Playthrough(gameBoy, script);
        } catch (IllegalArgumentException e) {
            throw new UserError("Cannot load the state " + state + ": " + e.getMessage() + ".");
        }
    }
}
