package sixelboy.app.play.game;

import java.util.ArrayList;
import java.util.List;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.app.shared.rom.Rom;
import sixelboy.app.shared.script.FrameInput;
import sixelboy.core.Model;

/** A game's input since it was switched on, for replaying on another build. It belongs to the thread that runs the game. */
public final class InputLog {
    private final Model model;
    private final byte[] save;
    private final List<FrameInput> inputs = new ArrayList<>();

    /** The emulation's count of frames at the first input. */
    private final int start;

    /** Starts at a console that has not run yet, or is about to be reset. */
    InputLog(Emulation emulation) {
        model = emulation.gameBoy().model();
        save = emulation.gameBoy().saveBattery(0);
        start = emulation.frames();
    }

    private InputLog(InputLog earlier, int start) {
        model = earlier.model;
        save = earlier.save;
        inputs.addAll(earlier.inputs);
        this.start = start;
    }

    /** Drops what has been rewound. Returns false if that was more than all. */
    boolean cutTo(Emulation emulation) {
        int length = emulation.frames() - start;
        if (length >= 0 && length < inputs.size()) {
            inputs.subList(length, inputs.size()).clear();
        }
        return length >= 0;
    }

    void add(FrameInput input) {
        inputs.add(input);
    }

    int frames() {
        return inputs.size();
    }

    public boolean hasPresses() {
        return inputs.stream().anyMatch(input -> input.buttons() != 0);
    }

    /** The state that this input leads to in a ROM. */
    byte[] replay(Setup setup, Rom rom) throws UserError {
        Emulation again = setup.start(rom, model, null);
        again.gameBoy().loadBattery(save, 0);
        again.wantPicturesFrom(inputs.size());
        for (FrameInput input : inputs) {
            again.hold(input);
            again.step();
        }
        return again.gameBoy().saveState(0);
    }

    /** A log that goes on from this one, in an emulation that has just loaded the state of its replay. */
    InputLog continuedIn(Emulation emulation) {
        return new InputLog(this, emulation.frames() - inputs.size());
    }
}
