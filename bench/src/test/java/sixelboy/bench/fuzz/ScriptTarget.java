package sixelboy.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cheat.CheatDevice;
import sixelboy.app.shared.script.InputScript;
import sixelboy.app.shared.script.PackedBytes;
import sixelboy.core.GameBoy;

/** An input script, read and played. */
final class ScriptTarget implements Target {
    private final GameBoy gameBoy = Machines.busy(0);
    private final CheatDevice cheats = new CheatDevice(gameBoy);

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "format 1\nmodel dmg\n0 +a +start # held\r\n1 -a\n2 tilt -0.5 1\n3 cheats 3CA-17B-C49\n4 moment 900\n5 camera\n9 end\n",
                        "1 reset\n99 state eNoDAAAAAAE=\n")
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    @Override
    public void accept(byte[] input) throws UserError {
        InputScript script = InputScript.parse("script", new String(input, UTF_8));
        for (int frame = 0; frame < 20; frame++) {
            PackedBytes state = script.at(frame).state();
            if (state != null) {
                Machines.load(gameBoy, unpack(state));
            }
            cheats.beforeFrame(script.at(frame).cheats());
        }
    }

    private static byte[] unpack(PackedBytes state) throws UserError {
        try {
            return state.unpack();
        } catch (IllegalArgumentException e) {
            throw new UserError(state.origin() + e.getMessage());
        }
    }
}
