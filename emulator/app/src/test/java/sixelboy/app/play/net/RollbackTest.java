package sixelboy.app.play.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.ProtocolException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.Button;
import sixelboy.core.GameBoy;
import sixelboy.core.LinkCable;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

/** Two sides, with a network between them that is late by a random number of frames. */
class RollbackTest {
    private static final int FRAMES = 400;
    private static final int PRESSES_START = 10;

    private record Flight(int arrival, Packet packet) {}

    private Rom rom;
    private byte[] powerOn;
    private Random random;
    private int now;

    private final class Side {
        final Queue<Flight> sent = new ArrayDeque<>();
        final int[] inputs = new int[2 * FRAMES];
        final List<byte[]> kept = new ArrayList<>();
        final Pairing pairing;
        final Rollback rollback;
        int savedGifts;
        int framesHeard;

        Side(boolean hosting) throws Exception {
            pairing = new Pairing(hosting, rom, rom, null, LinkCable.USUAL_HEAD_START);
            for (int frame = PRESSES_START + 5; frame < inputs.length; frame++) {
                inputs[frame] = random.nextInt(6) == 0 ? random.nextInt(0x80) : inputs[frame - 1];
            }
            inputs[PRESSES_START] = inputs[PRESSES_START + 1] = hosting ? Button.START.mask() : 0;
            inputs[FRAMES - 50] |= hosting ? 0 : CabledPair.RESET;
            rollback = new Rollback(
                    pairing,
                    powerOn,
                    powerOn,
                    packet -> sent.add(new Flight(now + 1 + random.nextInt(8), packet)),
                    this::keep,
                    console -> framesHeard++);
        }

        void keep(byte[] snapshot, boolean hasSaved) {
            kept.add(snapshot.clone());
            savedGifts = hasSaved ? gifts(consoleAt(snapshot)) : savedGifts;
        }

        void tick(Side other) throws ProtocolException {
            while (!other.sent.isEmpty() && other.sent.element().arrival <= now) {
                rollback.take(Packet.decode(other.sent.remove().packet.encode()));
            }
            // One computer may miss a frame.
            if (rollback.canAdvance() && random.nextInt(20) > 0) {
                int input = inputs[rollback.frameOfNextInput()];
                rollback.advance(input & 0xFF, input >= CabledPair.RESET);
            }
        }

        /** This side's console after each frame of a run with no network. */
        Map<Long, String> straightRun(Side other, int frames) throws Exception {
            var pair = new CabledPair(pairing, powerOn, powerOn);
            Map<Long, String> moments = new HashMap<>(Map.of(pair.own().clock(), describe(pair.own())));
            for (int frame = 0; frame < frames; frame++) {
                pair.run(inputs[frame], other.inputs[frame], console -> {});
                moments.put(pair.own().clock(), describe(pair.own()));
            }
            return moments;
        }

        void assertKeptOnlyWhatReallyHappened(Side other) throws Exception {
            Map<Long, String> truth = straightRun(other, now);
            for (byte[] snapshot : kept) {
                GameBoy console = consoleAt(snapshot);
                assertThat(describe(console)).isEqualTo(truth.get(console.clock()));
            }
            assertThat(savedGifts).isEqualTo(gifts(consoleAt(kept.get(kept.size() - 1))));
        }
    }

    @BeforeEach
    void read() throws UserError {
        rom = Rom.read(Project.file("roms/probes/pair.gb"));
        powerOn = rom.start(Model.DMG, null).saveState(0);
        random = new Random(1);
    }

    private GameBoy consoleAt(byte[] snapshot) {
        var console = new GameBoy(rom.bytes(), Model.DMG);
        console.restore(snapshot);
        return console;
    }

    private static int gifts(GameBoy console) {
        return (console.peek(0, 0xA001) << 8 | console.peek(0, 0xA000)) + 1 & 0xFFFF;
    }

    private static String describe(GameBoy console) {
        return console.registers() + " " + console.peek(0xC001) + " " + console.peek(0xC002) + " " + gifts(console);
    }

    private void run(Side host, Side joiner, int frames) throws ProtocolException {
        for (int end = now + frames; now < end; now++) {
            host.tick(joiner);
            joiner.tick(host);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aCutAtAnyMomentKeepsOnlyFramesThatWereNotGuessed(int seed) throws Exception {
        random = new Random(seed);
        var host = new Side(true);
        var joiner = new Side(false);
        run(host, joiner, 100 + random.nextInt(FRAMES - 100));
        host.rollback.finish();
        joiner.rollback.finish();

        host.assertKeptOnlyWhatReallyHappened(joiner);
        joiner.assertKeptOnlyWhatReallyHappened(host);
        assertThat(host.savedGifts + joiner.savedGifts).isPositive();
    }

    @Test
    void onceTheGuessIsRightTheShownConsoleIsTheTrueOneAndNoFrameWasHeardTwice() throws Exception {
        var host = new Side(true);
        var joiner = new Side(false);
        Arrays.fill(host.inputs, FRAMES - 40, 2 * FRAMES, 0);
        Arrays.fill(joiner.inputs, FRAMES - 40, 2 * FRAMES, 0);
        run(host, joiner, FRAMES + 30);

        for (Side side : List.of(host, joiner)) {
            GameBoy shown = side.rollback.shown();
            assertThat(describe(shown))
                    .isEqualTo(
                            side.straightRun(side == host ? joiner : host, now).get(shown.clock()));
            assertThat(side.framesHeard).isCloseTo(side.rollback.frameOfNextInput(), Offset.offset(12));
            assertThat(side.rollback.statistics()).doesNotContain(" 0 replays").contains("6 checks agreed");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void gamesThatGoApartAreStoppedAndNothingAfterTheLastAgreementIsKept(int seed) throws Exception {
        random = new Random(seed);
        var host = new Side(true);
        var joiner = new Side(false);
        run(host, joiner, 90 + random.nextInt(120));
        Flight[] flights = joiner.sent.toArray(Flight[]::new);
        joiner.sent.clear();
        for (Flight flight : flights) {
            joiner.sent.add(
                    flight.packet instanceof Packet.Buttons buttons
                            ? new Flight(flight.arrival, new Packet.Buttons(buttons.held() ^ Button.A.mask(), true, 0))
                            : flight);
        }

        assertThatThrownBy(() -> {
                    for (; now < FRAMES; now++) {
                        host.tick(joiner);
                        tickUntilItStops(joiner, host);
                    }
                })
                .hasMessageContaining("no longer agree");
        host.rollback.finish();
        host.assertKeptOnlyWhatReallyHappened(joiner);
    }

    private void tickUntilItStops(Side side, Side other) {
        try {
            side.tick(other);
        } catch (ProtocolException e) {
            other.sent.clear();
        }
    }

    @Test
    void withNoWordFromTheOtherSideTheGameWaits() throws Exception {
        var host = new Side(true);
        var silent = new Side(false);
        for (int frame = 0; frame < 100; frame++) {
            host.tick(silent);
        }
        assertThat(host.rollback.frameOfNextInput()).isEqualTo(Rollback.MOST_GUESSED + Rollback.INPUT_DELAY);
        assertThat(host.kept).isEmpty();
    }

    @Test
    void theSideThatIsAheadSlowsAndTheOtherDoesNot() throws Exception {
        var early = new Side(true);
        var late = new Side(false);
        for (; now < 15; now++) {
            early.tick(late);
        }
        run(early, late, 100);
        assertThat(early.rollback.clocksToStand()).isGreaterThan(GameBoy.CLOCKS_PER_FRAME);
        assertThat(late.rollback.clocksToStand()).isEqualTo(GameBoy.CLOCKS_PER_FRAME);
    }

    @Test
    void aSideThatRunsAwayOrNeverComparesIsRefused() throws Exception {
        Rollback flooded = new Side(true).rollback;
        assertThatThrownBy(() -> {
                    for (int frame = 0; frame < 100; frame++) {
                        flooded.take(new Packet.Buttons(0, false, 0));
                    }
                })
                .hasMessageContaining("out of turn");

        var unchecked = new Side(true);
        assertThatThrownBy(() -> {
                    for (int frame = 0; frame < 200; frame++) {
                        unchecked.rollback.take(new Packet.Buttons(0, false, 0));
                        unchecked.rollback.advance(0, false);
                    }
                })
                .hasMessageContaining("out of turn");
        unchecked.rollback.finish();
        assertThat(unchecked.kept).isEmpty();
    }
}
