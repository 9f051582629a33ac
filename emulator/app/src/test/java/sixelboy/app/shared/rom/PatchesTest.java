package sixelboy.app.shared.rom;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.shared.UserError;
import sixelboy.testkit.Project;

class PatchesTest {
    /** 512, as BPS and UPS write numbers. */
    private static final String SIZE = "0083";

    private final byte[] source = new byte[512];

    PatchesTest() {
        for (int i = 0; i < source.length; i++) {
            source[i] = (byte) i;
        }
    }

    @Test
    void ipsWritesBytesAndRunsAndMayGrowTheRom() throws UserError {
        byte[] result = apply(ips("000001 0002 AABB  0001FF 0000 0003 CC", ""));

        assertThat(result).hasSize(514).startsWith(hex("00 AA BB 03")).endsWith(hex("FE CC CC CC"));
        assertThat(source[1]).isEqualTo((byte) 1);
    }

    @Test
    void laterIpsRecordsOverwriteEarlierOnes() throws UserError {
        var random = new Random(1);
        byte[] expected = source.clone();
        var records = new StringBuilder();
        for (int i = 0; i < 100; i++) {
            int offset = random.nextInt(source.length - 20);
            byte[] data = new byte[1 + random.nextInt(20)];
            random.nextBytes(data);
            if (random.nextBoolean()) {
                Arrays.fill(data, data[0]);
                records.append("%06X 0000 %04X %02X".formatted(offset, data.length, data[0]));
            } else {
                records.append("%06X %04X %s"
                        .formatted(offset, data.length, HexFormat.of().formatHex(data)));
            }
            System.arraycopy(data, 0, expected, offset, data.length);

            assertThat(apply(ips(records.toString(), ""))).isEqualTo(expected);
        }
    }

    @Test
    void ipsMayCutTheRom() throws UserError {
        assertThat(apply(ips("", "000180"))).isEqualTo(Arrays.copyOf(source, 0x180));
        assertRefused(ips("", "000010"), "leaves only 16 bytes");
    }

    @Test
    void bpsCopiesFromAllFourPlaces() throws UserError {
        byte[] target = source.clone();
        System.arraycopy(hex("AA BB AA BB AA 10 11 08"), 0, target, 0, 8);
        // Metadata; two new bytes; three from the target, overlapping; two from source 16; one from 8; the rest as is.
        String actions = "82 4142" + "85 AABB" + "8B 80" + "86 A0" + "82 95" + "5C8E";

        assertThat(apply(checksummed("BPS1", SIZE + SIZE + actions, source, target)))
                .isEqualTo(target);
    }

    @Test
    void upsFlipsBitsAndMayGrowTheRom() throws UserError {
        byte[] target = Arrays.copyOf(source, 513);
        target[2] ^= 0x0F;
        target[512] = 0x55;

        assertThat(apply(checksummed("UPS1", SIZE + "0183" + "82 0F 00" + "7C82 55 00", source, target)))
                .isEqualTo(target);
    }

    @Test
    void allThreeChecksumsAreVerified() {
        byte[] other = new byte[512];
        byte[] damaged = checksummed("UPS1", SIZE + SIZE, source, source);
        damaged[4] ^= 1;

        assertRefused(damaged, "its checksum is wrong");
        assertRefused(checksummed("UPS1", SIZE + SIZE, other, other), "is for another ROM");
        assertRefused(checksummed("UPS1", SIZE + SIZE, other, source), "applied to this ROM already");
        assertRefused(checksummed("UPS1", SIZE + SIZE, source, other), "its result has the wrong checksum");
    }

    @Test
    void badPatchesAreNamed() {
        assertRefused(hex("0102"), "not an IPS, BPS or UPS patch");
        assertRefused("PATCH".getBytes(US_ASCII), "ends too early");
        assertRefused(ips("FFFFFF 0001 00", ""), "at most 8 MiB");
        assertRefused(checksummed("BPS1", SIZE + "0000000080 80", source, source), "at most 8 MiB");
        assertRefused(checksummed("BPS1", SIZE + SIZE + "80 83 80", source, source), "points outside");
    }

    @Test
    void randomActionsUnderRightChecksumsAreRefusedPolitely() {
        var random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            byte[] actions = new byte[random.nextInt(12)];
            random.nextBytes(actions);
            String body =
                    SIZE + SIZE + (i % 4 == 0 ? "" : "80") + HexFormat.of().formatHex(actions);

            assertRefused(checksummed(i % 2 == 0 ? "BPS1" : "UPS1", body, source, new byte[1]), "damaged");
        }
    }

    @Test
    void patchesApplyInTurnAndLeaveTheFileAlone(@TempDir Path folder) throws IOException {
        Path original = Project.file("roms/probes/judges.gb");
        Path rom = Files.copy(original, folder.resolve("a.gb"));
        Path first = Files.write(folder.resolve("1.ips"), ips("007000 0002 1111", ""));
        Path second = Files.write(folder.resolve("2.ips"), ips("007001 0001 22", ""));

        succeed("test", rom, "--patch", first, "--patch", second, "--frames=1", "--expect-memory=7000=1122");

        assertThat(rom).hasSameBinaryContentAs(original);
    }

    private byte[] apply(byte[] patch) throws UserError {
        return Patches.apply("patch", patch, source);
    }

    private void assertRefused(byte[] patch, String cause) {
        assertThatThrownBy(() -> apply(patch)).isInstanceOf(UserError.class).hasMessageContaining(cause);
    }

    private static byte[] ips(String records, String trailer) {
        return hex("5041544348" + records + "454F46" + trailer);
    }

    private static byte[] checksummed(String magic, String body, byte[] from, byte[] to) {
        ByteBuffer patch = ByteBuffer.allocate(hex(body).length + 16).order(ByteOrder.LITTLE_ENDIAN);
        patch.put(magic.getBytes(US_ASCII)).put(hex(body));
        patch.putInt(Patches.crc(from, from.length)).putInt(Patches.crc(to, to.length));
        return patch.putInt(Patches.crc(patch.array(), patch.position())).array();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }
}
