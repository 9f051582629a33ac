package sixelboy.app.shared.cheat;

import java.util.ArrayList;
import java.util.List;
import sixelboy.core.GameBoy;

/** Holds codes in force on a console. It belongs to the thread that runs the game. */
public final class CheatDevice {
    private record Write(int bank, int address, int value) {}

    private final GameBoy gameBoy;
    private Write[] writes = {};

    public CheatDevice(GameBoy gameBoy) {
        this.gameBoy = gameBoy;
    }

    /** Replaces the codes in force. */
    public void use(List<Code> codes) {
        gameBoy.clearRomPatches();
        List<Write> each = new ArrayList<>();
        for (Code code : codes) {
            if (code instanceof Code.GameGenie genie) {
                gameBoy.patchRom(genie.address(), genie.value(), genie.compare());
            } else if (code instanceof Code.GameShark shark) {
                each.add(new Write(shark.bank(), shark.address(), shark.value()));
            }
        }
        writes = each.toArray(new Write[0]);
    }

    /** Call before every frame, which is when a GameShark writes: at the start of VBlank. */
    public void beforeFrame() {
        for (Write write : writes) {
            gameBoy.poke(write.bank, write.address, write.value);
        }
    }
}
