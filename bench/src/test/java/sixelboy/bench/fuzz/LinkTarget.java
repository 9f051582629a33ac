package sixelboy.bench.fuzz;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import sixelboy.app.play.net.Packet;
import sixelboy.app.play.net.Pairing;
import sixelboy.app.play.net.Rollback;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

/** What a player who knows the code sends after their state: packets, each after its length. Length 0 lets a frame pass. */
final class LinkTarget implements Target {
    private static final int MOST_FRAMES = 150;

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "03428000" + "00" + "03420102" + "0000" + "03520000" + "00",
                        "0150" + "0147" + "054301020304" + "03420000" + "00",
                        "0342000000".repeat(70))
                .map(HexFormat.of()::parseHex)
                .toList();
    }

    @Override
    public void accept(byte[] input) throws UserError {
        Rom rom = Rom.read(Project.file("roms/probes/pair.gb"));
        byte[] state = rom.start(Model.DMG, null).saveState(0);
        ByteBuffer rest = ByteBuffer.wrap(input);
        try {
            var rollback = new Rollback(
                    new Pairing(true, rom, rom, null, 0),
                    state,
                    state,
                    Packet::encode,
                    (snapshot, saved) -> {},
                    heard -> {});
            while (rest.hasRemaining() && rollback.frameOfNextInput() < MOST_FRAMES) {
                var bytes = new byte[Math.min(rest.get() & 0xFF, rest.remaining())];
                rest.get(bytes);
                if (bytes.length > 0) {
                    Packet packet = Packet.decode(bytes);
                    if (!(packet instanceof Packet.Pause)) {
                        rollback.take(packet);
                    }
                } else if (rollback.canAdvance()) {
                    rollback.advance(0, false);
                }
            }
            rollback.finish();
        } catch (ProtocolException refusal) {
            throw new UserError(refusal.getMessage());
        }
    }
}
