package sixelboy.app.play.device;

import java.util.Arrays;
import sixelboy.core.GameBoy;

/**
 * Feeds the game's sound to a device, a short and steady time ahead of it. Every start, stop and change of volume is a
 * ramp, because a step in the wave is a click.
 */
final class SoundFeed {
    /** The most that is passed or put at a time. */
    static final int MOST_PAIRS = 8192;

    private static final int MILLISECOND = GameBoy.SAMPLE_RATE / 1000;
    private static final int RAMP = 4 * MILLISECOND;

    /** How late a frame may be. With the device's own buffer, sound is about 50 ms behind. */
    private static final int LEAST_MARGIN = 22 * MILLISECOND;

    private static final int MOST_MARGIN = 100 * MILLISECOND;
    private static final int MARGIN_STEP = 10 * MILLISECOND;

    /** A widened margin narrows again by one pair for this many played, so by a step in twenty seconds. */
    private static final int NARROWING = 2000;

    /** Rate control would take too long over more than this, so sound is left out instead. */
    private static final int MOST_SURPLUS = 50 * MILLISECOND;

    /** A device that starts first fills its own buffer in one gulp, which would take the margin with it. */
    private static final int LEAD_IN = 60 * MILLISECOND;

    private final SoundOutput output;
    private final RateControl rateControl = new RateControl();
    private final short[] filler = new short[MOST_PAIRS * 2];
    private double margin = LEAST_MARGIN;
    private boolean playing;
    private float gain;
    private short lastLeft;
    private short lastRight;

    SoundFeed(SoundOutput output) {
        this.output = output;
    }

    /** Fills the queue of a device that has just opened, ending with the sound that came meanwhile. */
    void start(short[] samples, int pairs, float volume) {
        int length = Math.min(MOST_PAIRS, LEAD_IN + output.chunk());
        int kept = Math.min(pairs, length);
        output.put(filler, length - kept);
        playing = true;
        if (kept > 0) {
            System.arraycopy(samples, (pairs - kept) * 2, samples, 0, kept * 2);
            scale(samples, kept, volume);
            output.put(samples, kept);
        }
    }

    /** Queues sound, scaling it in place to a volume from 0 to 1. */
    void play(short[] samples, int pairs, float volume) {
        int target = output.chunk() / 2 + (int) margin;
        int surplus = output.queued() - target;
        if (surplus > output.chunk() / 2 + (playing ? MOST_SURPLUS : 0)) {
            fadeOut();
            return;
        }
        if (!playing) {
            // The device may be just about to take a chunk.
            int silence = Math.min(MOST_PAIRS, output.chunk() / 2 - surplus);
            Arrays.fill(filler, 0, silence * 2, (short) 0);
            output.put(filler, silence);
            playing = true;
            surplus = 0;
        }
        output.setRate(rateControl.update(surplus, pairs));
        margin = Math.max(LEAST_MARGIN, margin - (double) pairs / NARROWING);
        scale(samples, pairs, volume);
        output.put(samples, pairs);
    }

    private void scale(short[] samples, int pairs, float volume) {
        for (int i = 0; i < pairs * 2; i += 2) {
            if (gain != volume) {
                gain = gain < volume ? Math.min(volume, gain + 1f / RAMP) : Math.max(volume, gain - 1f / RAMP);
            }
            samples[i] = (short) (samples[i] * gain);
            samples[i + 1] = (short) (samples[i + 1] * gain);
        }
        lastLeft = samples[pairs * 2 - 2];
        lastRight = samples[pairs * 2 - 1];
    }

    boolean isPlaying() {
        return playing;
    }

    /** How long the queue lasts if no more comes. When the device's next chunk would empty it, it is faded out. */
    long nanosInHand() {
        int spare = output.queued() - output.chunk();
        if (spare < 0) {
            fadeOut();
        }
        return Math.max(0, spare) * 1_000_000L / MILLISECOND;
    }

    /** Allows for later frames from now on, after one came too late. */
    void widenMargin() {
        margin = Math.min(MOST_MARGIN, margin + MARGIN_STEP);
    }

    void fadeOut() {
        if (!playing) {
            return;
        }
        for (int i = 0; i < RAMP; i++) {
            filler[i * 2] = (short) (lastLeft * (RAMP - 1 - i) / RAMP);
            filler[i * 2 + 1] = (short) (lastRight * (RAMP - 1 - i) / RAMP);
        }
        output.put(filler, RAMP);
        playing = false;
        gain = 0;
    }
}
