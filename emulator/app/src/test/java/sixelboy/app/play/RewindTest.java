package sixelboy.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sixelboy.app.shared.rom.BundledGame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

class RewindTest {
    private static final int MINUTE = 3584;

    private final Random random = new Random(7);
    private final List<Integer> history = new ArrayList<>();
    private GameBoy gameBoy = start(BundledGame.read().bytes());
    private Rewind rewind = new Rewind(gameBoy, this::run);

    @Test
    void everyFrameOnTheWayBackIsTheOneThatWasPlayed() {
        play(200);
        while (rewind.frames() > 2) {
            back(1 + random.nextInt(2));
            assertThat(fingerprint()).isEqualTo(history.get(history.size() - 1));
            back(Math.min(rewind.frames() - 1, random.nextInt(9)));
        }
    }

    @Test
    void playAfterARewindCanBeRewoundToo() {
        for (int round = 0; round < 8; round++) {
            play(100);
            back(1 + random.nextInt(90));
            assertThat(fingerprint()).isEqualTo(history.get(history.size() - 1));
        }
    }

    @Test
    void largestCartridgeRamStillGetsAMinuteWithinTheLimit() throws IOException {
        byte[] rom = Files.readAllBytes(Project.file("roms/probes/saver.gb"));
        rom[0x149] = 4; // 128 KiB
        gameBoy = start(rom);
        rewind = new Rewind(gameBoy, this::run);
        play(MINUTE + 600);
        for (int i = 0; i < 100; i++) {
            play(1);
            assertThat(rewind.frames()).isBetween(MINUTE, MINUTE + 600);
        }
        back(rewind.frames());
        assertThat(fingerprint()).isEqualTo(history.get(history.size() - 1));
        assertThat(rewind.back(1)).isZero();
    }

    private static GameBoy start(byte[] rom) {
        return new GameBoy(rom, Model.CGB);
    }

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            int buttons = random.nextInt(0x20) & ~0x0A;
            rewind.record(buttons);
            run(buttons);
            history.add(fingerprint());
        }
    }

    private void back(int frames) {
        assertThat(rewind.back(frames)).isEqualTo(frames);
        history.subList(history.size() - frames, history.size()).clear();
    }

    private void run(int buttons) {
        gameBoy.setButtons(buttons);
        gameBoy.runFrame();
    }

    private int fingerprint() {
        return List.of(Arrays.hashCode(gameBoy.frame().pixels()), gameBoy.registers(), gameBoy.clock())
                .hashCode();
    }
}
