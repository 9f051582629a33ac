package sixelboy.bench.fuzz;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Patches;

/** An IPS, BPS or UPS patch. The last two get the checksums that let them past the first checks. */
final class PatchTarget implements Target {
    private static final byte[] ROM = new byte[0x180];

    /** The BPS and UPS ones leave the ROM as it is, by every kind of action. */
    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        "5041544348" + "0000100002AABB" + "00020000000040CC" + "454F46" + "000220",
                        "42505331" + "0082008280" + "7C82" + "8100" + "7A8282" + "7F8280",
                        "55505331" + "00820082" + "8500" + "9000")
                .map(HexFormat.of()::parseHex)
                .toList();
    }

    @Override
    public void accept(byte[] input) throws UserError {
        if (input.length > 0 && input[0] == 'P') {
            Patches.apply("patch", input, ROM);
            return;
        }
        ByteBuffer patch = ByteBuffer.allocate(input.length + 12).order(ByteOrder.LITTLE_ENDIAN);
        patch.put(input).putInt(crc(ROM, ROM.length)).putInt(crc(ROM, ROM.length));
        Patches.apply(
                "patch", patch.putInt(crc(patch.array(), patch.position())).array(), ROM);
    }

    private static int crc(byte[] bytes, int length) {
        var crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
