package sixelboy.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.cheat.CheatDevice;
import sixelboy.app.shared.cheat.Code;

/** Cheat codes as a player types them, put to use. */
final class CheatTarget implements Target {
    private final CheatDevice device = new CheatDevice(Machines.busy(1));

    @Override
    public List<byte[]> seeds() {
        return Stream.of("3CA-17B-C49", "010238cd", "3CA 17B + 9105FFDF, 820000A0 0100FFFF")
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    @Override
    public void accept(byte[] input) throws UserError {
        List<Code> codes = Code.parseAll(new String(input, UTF_8));
        for (Code code : codes) {
            assertThat(Code.parseAll(code.toString())).containsExactly(code);
        }
        device.beforeFrame(codes);
    }
}
