package sixelboy.app.play.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.core.GameBoy;

class SoundFeedTest {
    private static final double FRAME_SECONDS = (double) GameBoy.CLOCKS_PER_FRAME / GameBoy.CLOCKS_PER_SECOND;
    private static final int AMPLITUDE = 20_000;

    /** The tone's own steepest step is 131. */
    private static final int SMOOTH = 300;

    /** A device with a clock of its own, which notes every step in the wave that it is given or left with. */
    private static final class Device implements SoundOutput {
        final int chunk;
        final double speed;
        double queued;
        double rate = 1;
        double nextPull;
        int last;
        int steepest;
        int dryPulls;
        int sounding;

        Device(int chunk, double speed) {
            this.chunk = chunk;
            this.speed = speed;
        }

        void pull() {
            nextPull += chunk / (GameBoy.SAMPLE_RATE * speed);
            queued -= chunk * rate;
            if (queued < 0) {
                queued = 0;
                dryPulls++;
                step(0);
            }
        }

        void step(int sample) {
            steepest = Math.max(steepest, Math.abs(sample - last));
            last = sample;
            sounding += sample == 0 ? 0 : 1;
        }

        @Override
        public int chunk() {
            return chunk;
        }

        @Override
        public int queued() {
            return (int) queued;
        }

        @Override
        public void put(short[] samples, int pairs) {
            queued += pairs;
            for (int i = 0; i < pairs; i++) {
                step(samples[i * 2]);
            }
        }

        @Override
        public void setRate(double rate) {
            this.rate = rate;
        }
    }

    private final short[] samples = new short[GameBoy.MAX_SAMPLES];
    private final short[] tone = new short[960];
    private Device device;
    private SoundFeed feed;
    private long made;
    private int frames;
    private int breaks;

    private void plugIn(int chunk, double speed) {
        device = new Device(chunk, speed);
        feed = new SoundFeed(device);
        feed.start(samples, 0, 1);
        for (int i = 0; i < tone.length; i++) {
            tone[i] = (short) (AMPLITUDE * Math.cos(2 * Math.PI * i / tone.length));
        }
        // The first gulp.
        device.queued -= 2 * GameBoy.SAMPLE_RATE / 60.0;
        play(5, 0, 1);
        breaks = 0;
    }

    /** Lets time pass, with the feed looking at its queue before each pull, as its thread does. */
    private void runUntil(double seconds) {
        while (device.nextPull < seconds) {
            boolean wasPlaying = feed.isPlaying();
            feed.nanosInHand();
            breaks += wasPlaying && !feed.isPlaying() ? 1 : 0;
            device.pull();
        }
    }

    private void frame(float volume) {
        int pairs = (int) ((long) (++frames * FRAME_SECONDS * GameBoy.SAMPLE_RATE) - made);
        for (int i = 0; i < pairs; i++) {
            samples[i * 2] = tone[(int) (made++ % tone.length)];
        }
        feed.play(samples, pairs, volume);
        breaks += feed.isPlaying() ? 0 : 1;
    }

    private void play(int count, double delay, float volume) {
        for (int i = 0; i < count; i++) {
            runUntil(frames * FRAME_SECONDS + delay);
            frame(volume);
        }
    }

    @ParameterizedTest
    @CsvSource({"512, 1.003", "512, 0.997", "480, 1", "1024, 1.003", "2048, 1.003", "2048, 0.997"})
    void aDeviceWithItsOwnClockNeverBreaksInFiveMinutes(int chunk, double speed) {
        plugIn(chunk, speed);
        var random = new Random(chunk);
        var rates = new DoubleSummaryStatistics();
        var queue = new DoubleSummaryStatistics();
        while (frames * FRAME_SECONDS < 300) {
            runUntil(frames * FRAME_SECONDS + random.nextDouble() * 0.006);
            if (frames * FRAME_SECONDS > 60) {
                rates.accept(device.rate);
                queue.accept(device.queued * 1000 / GameBoy.SAMPLE_RATE);
            }
            frame(1);
        }
        assertThat(breaks + device.dryPulls).isZero();
        assertThat(rates.getAverage()).isCloseTo(1 / speed, within(0.0001));
        assertThat(rates.getMax() - rates.getMin()).as("wobble of the pitch").isLessThan(0.002);
        assertThat(queue.getAverage()).as("milliseconds queued").isCloseTo(22 + chunk / 96.0, within(3.0));
    }

    @ParameterizedTest
    @CsvSource({"800, 800", "3360, 3360", "8000, 3360"})
    void whatCameWhileTheDeviceOpenedTakesThePlaceOfItsLeadIn(int waiting, int heard) {
        device = new Device(480, 1);
        var early = new short[waiting * 2];
        Arrays.fill(early, (short) AMPLITUDE);
        new SoundFeed(device).start(early, waiting, 1);
        assertThat(device.sounding).isEqualTo(heard);
        assertThat(device.queued).isEqualTo(0.07 * GameBoy.SAMPLE_RATE, within(1.0));
        assertThat(device.steepest).isLessThan(SMOOTH);
    }

    @Test
    void pausingAndGoingOnMakeNoClick() {
        plugIn(512, 1);
        for (int pauses = 1; pauses <= 20; pauses++) {
            play(7, pauses * 0.5, 1);
        }
        assertThat(breaks).isEqualTo(20);
        assertThat(device.steepest).isLessThan(SMOOTH);
    }

    @Test
    void aChangeOfVolumeMakesNoClick() {
        plugIn(512, 1);
        for (int i = 0; i < 20; i++) {
            play(1, 0, i % 2);
        }
        play(3, 0, 0.25f);
        assertThat(device.steepest).isLessThan(SMOOTH);
        assertThat(device.last).isEqualTo(tone[(int) ((made - 1) % tone.length)] / 4);
    }

    @Test
    void aFloodOfFramesBuildsUpNoDelay() {
        plugIn(512, 1);
        for (int i = 0; i < 600; i++) {
            frame(1);
        }
        assertThat(device.queued).isLessThan(0.12 * GameBoy.SAMPLE_RATE);
        assertThat(device.steepest).isLessThan(SMOOTH);
    }

    @Test
    void aWiderMarginCoversLaterFrames() {
        plugIn(512, 1);
        play(60, 0, 1);
        play(1, 0.035, 1);
        assertThat(breaks).isOne();
        feed.widenMargin();
        feed.widenMargin();
        feed.widenMargin();
        play(600, 0.035, 1);
        play(1, 0.070, 1);
        assertThat(breaks).isOne();
    }
}
