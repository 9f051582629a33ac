package sixelboy.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkCableTest {
    private static final int SB = 0xFF01;
    private static final int SC = 0xFF02;
    private static final int IF = 0xFF0F;
    private static final int RP = 0xFF56;
    private static final int FRAMES = 12;

    /** Two random programs on a cable. Their buttons depend only on their clocks. */
    private static final class Pair {
        final GameBoy first;
        final GameBoy second;
        final LinkCable cable;

        Pair(int seed, boolean shortcuts) {
            var random = new Random(seed * 7919L);
            boolean infrared = seed % 3 == 0;
            first = new GameBoy(LinkProgram.rom(random.nextLong(), infrared), modelOf(random));
            second = new GameBoy(LinkProgram.rom(random.nextLong(), infrared), modelOf(random));
            cable = new LinkCable(first, second, random.nextInt(4) == 0 ? 0 : random.nextInt(80_000), shortcuts);
            cable.onSecondsFrame(() -> press(second));
            if (seed % 5 == 0) {
                first.breakAtOpcode(0x76);
                second.breakAtOpcode(0x76);
            }
        }

        private static Model modelOf(Random random) {
            return List.of(Model.values()).get(random.nextInt(Model.values().length));
        }

        private static void press(GameBoy console) {
            console.setButtons(new Random(console.clock()).nextInt(0x100));
        }

        Stop runUntil(long clock) {
            Stop stop = first.runUntil(clock);
            if (stop == Stop.FRAME) {
                press(first);
            }
            return stop;
        }

        byte[] snapshot() {
            var bytes = new byte[cable.snapshotSize()];
            cable.snapshot(bytes);
            return bytes;
        }
    }

    static IntStream seeds() {
        // In 176 a switch of speed brings the first console's VBlank forward.
        return IntStream.concat(IntStream.range(0, Integer.getInteger("seeds", 30)), IntStream.of(176));
    }

    private static void runAlike(Pair one, Pair other, Random random, int frames) {
        long end = one.first.clock() + (long) frames * GameBoy.CLOCKS_PER_FRAME;
        while (one.first.clock() < end) {
            long limit = one.first.clock() + random.nextInt(2 * GameBoy.CLOCKS_PER_FRAME);
            assertThat(one.runUntil(limit)).isEqualTo(other.runUntil(limit));
            assertThat(Arrays.mismatch(one.snapshot(), other.snapshot()))
                    .as("where the pairs differ at clock %d", one.first.clock())
                    .isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void equalsTakingTurnsInstructionByInstruction(int seed) {
        runAlike(new Pair(seed, true), new Pair(seed, false), new Random(seed), FRAMES);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 6, 7})
    void watchingEveryInstructionChangesNothing(int seed) {
        var watched = new Pair(seed, true);
        for (GameBoy console : List.of(watched.first, watched.second)) {
            console.debugger().addWatchpoint(GameBoy.ANY_BANK, SB, SB, true, access -> false);
        }
        runAlike(watched, new Pair(seed, true), new Random(seed), FRAMES);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 6, 9})
    void anotherPairGoesOnFromASnapshotTakenAtAnyMoment(int seed) {
        var random = new Random(seed);
        var straight = new Pair(seed, true);
        var restored = new Pair(seed, true);
        for (int round = 0; round < FRAMES; round++) {
            straight.runUntil(straight.first.clock() + random.nextInt(GameBoy.CLOCKS_PER_FRAME));
            restored.cable.restore(straight.snapshot());
            runAlike(straight, restored, random, 1);
            restored.first.runFrames(2);
        }
    }

    private static GameBoy sending(int value, int control, int delay) {
        return new RomBuilder()
                .inColour()
                .op(0x06, delay, 0x05, 0x20, -3)
                .store(IF, 0)
                .store(SB, value)
                .store(SC, control)
                .loopForever()
                .start(Model.CGB);
    }

    @ParameterizedTest
    @CsvSource({
        "0x81, 0x80, 0xC5, 0x3A, true, true",
        "0x83, 0x80, 0xC5, 0x3A, true, true",
        "0x80, 0x83, 0xC5, 0x3A, true, true",
        "0x81, 0x00, 0xFF, 0xC5, true, false",
        "0x81, 0x81, 0xFF, 0xFF, true, true",
        "0x80, 0x80, 0x3A, 0xC5, false, false"
    })
    void bytesAreSwappedOnlyBetweenADriverAndAFollower(
            int firstControl, int secondControl, int firstGets, int secondGets, boolean firstEnds, boolean secondEnds) {
        GameBoy first = sending(0x3A, firstControl, 1 + 9 * (firstControl & 1));
        GameBoy second = sending(0xC5, secondControl, 1 + 9 * (secondControl & 1));
        new LinkCable(first, second, 0);
        first.runFrames(2);
        assertThat(List.of(first.peek(SB), second.peek(SB))).containsExactly(firstGets, secondGets);
        assertThat(List.of((first.peek(IF) & 8) != 0, (second.peek(IF) & 8) != 0))
                .containsExactly(firstEnds, secondEnds);
    }

    @Test
    void aFollowerThatIsLateGetsOnlyTheLastBitsAndWaitsOn() {
        GameBoy first = sending(0x0F, 0x81, 1);
        GameBoy second = sending(0x00, 0x80, 1);
        new LinkCable(first, second, 2500);
        first.runFrames(2);
        int bits = Integer.bitCount(second.peek(SB));
        assertThat(bits).isBetween(3, 4);
        assertThat(first.peek(SB)).isEqualTo(0xFF << bits & 0xFF);
        assertThat(second.peek(SC) & 0x80).isNotZero();
    }

    @Test
    void aFollowersByteIsReportedWhenItIsSent() {
        GameBoy first = sending(0x3A, 0x81, 9);
        GameBoy second = sending(0xC5, 0x80, 1);
        List<Integer> sent = new ArrayList<>();
        second.onSerial(sent::add);
        new LinkCable(first, second, 0);
        first.runFrames(2);
        assertThat(sent).containsExactly(0xC5);
    }

    @Test
    void aTransferThatIsUnpluggedEndsWithAnOpenLine() {
        GameBoy first = sending(0x00, 0x81, 9);
        GameBoy second = sending(0x00, 0x80, 1);
        var cable = new LinkCable(first, second, 0);
        first.runUntil(2300);
        cable.unplug();
        first.runFrames(2);
        second.runFrames(2);
        assertThat(first.peek(SB)).isIn(0x0F, 0x1F);
        assertThat(first.peek(SC) & 0x80).isZero();
    }

    @Test
    void theSecondKeepsItsDistanceWhenAStateSetsTheFirstsClock() {
        GameBoy first = sending(0, 0, 1);
        GameBoy second = sending(0, 0, 1);
        first.runFrames(50);
        byte[] later = first.saveState(0);
        first = sending(0, 0, 1);
        new LinkCable(first, second, 1000);
        first.loadState(later);
        first.runUntil(first.clock() + 5000);
        assertThat(second.clock()).isBetween(4000L, 4030L);
    }

    /** The port is a CGB's RP, or A000 of a cartridge of this type. */
    @ParameterizedTest
    @ValueSource(ints = {0x00, 0xFF, 0xFE})
    void aSensorSeesLightOnceItIsWarmAndUntilItIsUsedToIt(int cartridge) {
        boolean own = cartridge == 0;
        int port = own ? RP : 0xA000;
        var sensor = new RomBuilder().inColour().at(0x147).op(cartridge).at(RomBuilder.START);
        var lamp = new RomBuilder().inColour().at(0x147).op(cartridge).at(RomBuilder.START);
        sensor.store(own ? RP : 0, own ? 0xC0 : 0x0E).op(0xFA, port, port >> 8, 0x47, 0x18, -6);
        lamp.store(0, 0x0E).store(port, 1).loopForever();
        GameBoy first = sensor.start(Model.CGB);
        new LinkCable(first, lamp.start(Model.CGB), 0);
        List<Integer> read = new ArrayList<>();
        for (int clock : new int[] {9000, 11_000, 25_000, 27_000}) {
            while (first.runUntil(clock) != Stop.TIME) {}
            read.add(first.registers().b());
        }
        assertThat(read).isEqualTo(own ? List.of(0xFE, 0xFC, 0xFC, 0xFE) : List.of(0xC0, 0xC1, 0xC1, 0xC0));
    }

    @Test
    void misuseIsRefused() {
        GameBoy first = sending(0, 0, 1);
        GameBoy second = sending(0, 0, 1);
        assertThatIllegalArgumentException().isThrownBy(() -> new LinkCable(first, first, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> new LinkCable(first, second, -1));
        new LinkCable(first, second, 0);
        assertThatIllegalArgumentException().isThrownBy(() -> new LinkCable(first, sending(0, 0, 1), 0));
        assertThatIllegalStateException().isThrownBy(second::runFrame);
    }
}
