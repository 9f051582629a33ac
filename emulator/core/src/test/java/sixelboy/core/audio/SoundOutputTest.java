package sixelboy.core.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.core.Model;
import sixelboy.core.base.Time;

/** What the samples sound like. */
class SoundOutputTest {
    private static final int RATE = 48_000;
    private static final int LEFT = 0;
    private static final int RIGHT = 1;

    /** One channel at full volume swings this far either side of zero. */
    private static final double FULL = 15 * 8 * 32;

    private final ApuRig rig = new ApuRig(Model.CGB, true, true).write(0x26, 0x80, 0x24, 0x77, 0x25, 0xFF);

    private void playSquare(int frequency) {
        rig.write(0x16, 0x80, 0x17, 0xF0, 0x18, frequency & 0xFF, 0x19, 0x80 | frequency >> 8);
    }

    /** The next second of one side. */
    private double[] listen(int side) {
        return IntStream.range(0, 64)
                .mapToObj(part -> {
                    rig.now += Time.SECOND / 64;
                    return rig.endFrame();
                })
                .flatMapToDouble(
                        samples -> IntStream.range(0, samples.length / 2).mapToDouble(i -> samples[2 * i + side]))
                .toArray();
    }

    private double[] listenOnceSettled(int side) {
        listen(side);
        return listen(side);
    }

    private static double amplitude(double[] sound, double hertz) {
        double sine = 0;
        double cosine = 0;
        for (int i = 0; i < sound.length; i++) {
            sine += sound[i] * Math.sin(2 * Math.PI * hertz * i / RATE);
            cosine += sound[i] * Math.cos(2 * Math.PI * hertz * i / RATE);
        }
        return 2 * Math.hypot(sine, cosine) / sound.length;
    }

    private static double loudness(double[] sound) {
        return Math.sqrt(
                Arrays.stream(sound).map(sample -> sample * sample).average().orElseThrow());
    }

    @Test
    void aSquareWaveHasItsPitchAndOnlyItsSide() {
        playSquare(2048 - 128);
        rig.write(0x25, 0x20);
        double[] left = listenOnceSettled(LEFT);
        assertThat(left).hasSize(RATE);
        assertThat(amplitude(left, 1024)).isCloseTo(FULL * 4 / Math.PI, within(FULL / 50));
        assertThat(listen(RIGHT)).containsOnly(0);
    }

    @Test
    void harmonicsAboveTheSampleRateDoNotFoldIntoHearing() {
        playSquare(2048 - 32);
        double[] sound = listenOnceSettled(RIGHT);
        for (int harmonic = 9; harmonic < 40; harmonic += 2) {
            int folded = Math.abs((harmonic * 4096 + RATE / 2) % RATE - RATE / 2);
            if (folded < 16_000) {
                assertThat(amplitude(sound, folded)).as("harmonic %d", harmonic).isLessThan(FULL / 1000);
            }
        }
        assertThat(amplitude(sound, 3 * 4096)).isGreaterThan(0.8 * FULL * 4 / Math.PI / 3);
    }

    @Test
    void anUltrasonicToneIsSilentButStillCountsAsOutput() {
        playSquare(2047);
        assertThat(listenOnceSettled(LEFT)).containsOnly(0);
        assertThat(rig.apu.lastOutputChange(rig.now)).isCloseTo(rig.now, within(64L));
    }

    @Test
    void theWaveChannelPlaysItsRam() {
        for (int i = 0; i < 16; i++) {
            rig.write(0x30 + i, i < 8 ? 0xFF : 0);
        }
        rig.write(0x1A, 0x80, 0x1C, 0x40, 0x1D, 0x80, 0x1E, 0x87);
        assertThat(amplitude(listenOnceSettled(LEFT), 512)).isCloseTo(FULL * 7 / 15 * 4 / Math.PI, within(FULL / 50));
    }

    /** Of noise that shifts faster than the sample rate, only the audible share may be heard. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 6})
    void noiseKeepsItsAudiblePower(int tap) {
        rig.write(0x21, 0xF0, 0x22, tap << 4, 0x23, 0x80);
        double expected = FULL * Math.sqrt(Math.min(1, (double) RATE / (524_288 >> tap)));
        assertThat(loudness(listenOnceSettled(LEFT))).isCloseTo(expected, within(expected / 10));
    }

    @Test
    void theStateAfterBootIsSilentFromTheStart() {
        var booted = new ApuRig(Model.DMG, true, true);
        booted.apu.skipBoot(0);
        booted.now += ApuRig.FRAME;
        assertThat(booted.read(0x26)).isEqualTo(0xF1);
        assertThat(booted.endFrame()).containsOnly(0);
    }
}
