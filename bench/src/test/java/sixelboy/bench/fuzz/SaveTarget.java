package sixelboy.bench.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import sixelboy.core.GameBoy;

/** A battery save. The input is tried as the whole file, and as the footer after the RAM. */
final class SaveTarget implements Target {
    private static final long NOW = 1_700_000_000;

    @Override
    public List<byte[]> seeds() {
        int[] sizes = {17, 44, 48, 136, 256, 512, 48};
        return IntStream.range(0, Machines.KINDS)
                .mapToObj(kind -> Machines.withKind(kind, new byte[sizes[kind % sizes.length]]))
                .toList();
    }

    @Override
    public void accept(byte[] input) {
        GameBoy gameBoy = Machines.running(Machines.kindOf(input), false, new byte[0]);
        byte[] bytes = Machines.afterKind(input);
        gameBoy.loadBattery(bytes, NOW);
        int ramBytes = gameBoy.cartridge().ramBytes();
        gameBoy.loadBattery(
                ByteBuffer.allocate(ramBytes + bytes.length)
                        .put(ramBytes, bytes)
                        .array(),
                NOW);
        byte[] save = gameBoy.saveBattery(NOW);
        assertThat(gameBoy.loadBattery(save, NOW)).isTrue();
        assertThat(gameBoy.saveBattery(NOW)).isEqualTo(save);
        Machines.exercise(gameBoy, 0);
    }
}
