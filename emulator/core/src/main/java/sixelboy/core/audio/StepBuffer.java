package sixelboy.core.audio;

import java.util.Arrays;
import sixelboy.core.base.StateStream;

/**
 * Turns changes of level into 48 kHz samples. Each change is spread over a few samples' differences, and the frame's
 * end adds those up. A stereo amount is one {@code long}, left plus right times 2^32, so one product serves both sides.
 */
final class StepBuffer {
    /** Places count this many to a sample, which makes a whole number of them to a tick. */
    static final int SAMPLE = 1 << 14;

    static final int PLACES_PER_TICK = 375;

    private static final int SAMPLE_BITS = 14;
    private static final int CAPACITY = 2048;
    private static final int TAPS = 8;
    private static final int CENTRE = TAPS / 2 - 1;
    private static final int PHASE_BITS = 7;
    private static final int[] KERNELS = kernels();

    /** The sum leaks 1/256 a sample: a high-pass filter at 30 Hz, as the console's output capacitor is. */
    private static final int LEAK_SHIFT = 8;

    /** Leaves the mixer's whole swing just inside 16 bits. */
    private static final int OUTPUT_SHIFT = 11;

    /** To copy from: the quick compiler fills an array an element at a time. */
    private static final long[] SILENCE = new long[CAPACITY];

    private final long[] differences = new long[CAPACITY + TAPS];
    private final short[] samples = new short[2 * CAPACITY];
    private int sampleCount;
    private long origin;
    private int left;
    private int right;

    static long stereo(int left, int right) {
        return left + ((long) right << 32);
    }

    /** For each phase, the differences of a step that has passed a Hann-windowed sinc filter. */
    private static int[] kernels() {
        int phases = 1 << PHASE_BITS;
        int width = (TAPS - 1) * phases;
        var step = new double[width + 1];
        for (int i = 0; i < width; i++) {
            double x = Math.PI * (i + 0.5 - width / 2.0) / phases;
            double window = StrictMath.cos(x / TAPS);
            step[i + 1] = step[i] + window * window * StrictMath.sin(0.85 * x) / x;
        }
        var kernels = new int[phases * TAPS];
        for (int phase = 0; phase < phases; phase++) {
            int reached = 0;
            for (int tap = 0; tap < TAPS; tap++) {
                int level = (int) Math.round(SAMPLE * step[Math.min((tap + 1) * phases - phase, width)] / step[width]);
                kernels[phase * TAPS + tap] = level - reached;
                reached = level;
            }
        }
        return kernels;
    }

    /** Where a time lies in the current frame. */
    int place(long time) {
        return (int) (time / FrameSequencer.TICK * PLACES_PER_TICK - origin);
    }

    private static int index(int place) {
        return (place >> SAMPLE_BITS) & (CAPACITY - 1);
    }

    /** Adds a band-limited step. */
    void addStep(int place, long amount) {
        int index = index(place);
        int kernel = (place & (SAMPLE - 1)) >> (SAMPLE_BITS - PHASE_BITS);
        for (int tap = 0; tap < TAPS; tap++) {
            differences[index + tap] += amount * KERNELS[kernel * TAPS + tap];
        }
    }

    /** Adds a step that is only averaged over its sample. That is enough for noise, whose aliases are noise again. */
    void addAveragedStep(int place, long amount) {
        int late = place & (SAMPLE - 1);
        addDifference(place, amount * (SAMPLE - late));
        addDifference(place + SAMPLE, amount * late);
    }

    /** Adds to one sample's difference from the sample before, in amounts times {@link #SAMPLE}. */
    void addDifference(int place, long area) {
        differences[index(place) + CENTRE] += area;
    }

    /** Makes the samples that lie wholly before this time, or drops them, and starts a new frame. */
    void endFrame(long now, boolean wanted) {
        int count = Math.min(place(now) >>> SAMPLE_BITS, CAPACITY);
        origin = (now / FrameSequencer.TICK * PLACES_PER_TICK) & -SAMPLE;
        sampleCount = wanted ? count : 0;
        if (wanted) {
            integrate(count);
            System.arraycopy(differences, count, differences, 0, TAPS);
            System.arraycopy(SILENCE, 0, differences, TAPS, count);
        }
    }

    private void integrate(int count) {
        long[] differences = this.differences;
        short[] samples = this.samples;
        int leftSum = left;
        int rightSum = right;
        for (int i = 0; i < count; i++) {
            long difference = differences[i];
            leftSum = leftSum + (int) difference - (leftSum >> LEAK_SHIFT);
            rightSum = rightSum + (int) ((difference - Integer.MIN_VALUE) >> 32) - (rightSum >> LEAK_SHIFT);
            int leftSample = leftSum >> OUTPUT_SHIFT;
            int rightSample = rightSum >> OUTPUT_SHIFT;
            if (((leftSample - Short.MIN_VALUE) | (rightSample - Short.MIN_VALUE)) >>> Short.SIZE != 0) {
                leftSample = clip(leftSample);
                rightSample = clip(rightSample);
            }
            samples[2 * i + 1] = (short) rightSample;
            samples[2 * i] = (short) leftSample;
        }
        left = leftSum;
        right = rightSum;
    }

    private static int clip(int sample) {
        return sample < Short.MIN_VALUE ? Short.MIN_VALUE : sample > Short.MAX_VALUE ? Short.MAX_VALUE : sample;
    }

    int read(short[] into) {
        System.arraycopy(samples, 0, into, 0, 2 * sampleCount);
        return 2 * sampleCount;
    }

    void clear() {
        Arrays.fill(differences, 0);
        left = 0;
        right = 0;
    }

    void transfer(StateStream state) {
        origin = state.i64(origin);
        long sums = state.i64(stereo(left, right));
        left = (int) sums;
        right = (int) ((sums - left) >> 32);
        for (int i = 0; i < differences.length; i++) {
            differences[i] = state.i64(differences[i]);
        }
    }
}
