package sixelboy.app.shared.cheat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import sixelboy.core.GameBoy;

/** Holds codes in force on a console.  */
public final class CheatDevice {
    private record Write(int bank, int address, int value) {}

    private final GameBoy gameBoy;
    private List<Code> inForce = List.of();
    private Write[] writes = {};

    public CheatDevice(GameBoy gameBoy) {
        this.gameBoy = gameBoy;
    }

    private void use(List<Code> codes) {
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
    public void beforeFrame(List<Code> codes) {
        if (!Objects.equals(codes, inForce)) {
            use(codes);
        }
        inForce = codes; // Also if it is only equal, so that the next comparison is by reference.
        for (Write write : writes) {
            gameBoy.poke(write.bank, write.address, write.value);
        }
    }
}
