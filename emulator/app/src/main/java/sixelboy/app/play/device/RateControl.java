package sixelboy.app.play.device;

import sixelboy.core.GameBoy;

/**
 * Finds the playing rate that holds a device's queue at one length. The game keeps time by the system's clock and the
 * device by its own, so without this the queue would slowly run dry or over.
 */
final class RateControl {
    /** A twelfth of a semitone would be 0.5%; larger steps begin to be heard. */
    private static final double MOST_CHANGE = 0.006;

    /** The queue's length saws up and down as the device takes its chunks, and the pitch must not follow that. */
    private static final double SMOOTHING_SECONDS = 0.7;

    // Together these settle in about twenty seconds with hardly any overshoot.
    private static final double PROPORTIONAL = 0.3;
    private static final double INTEGRAL = 0.02;

    private double errorSeconds;

    /** How much slower the device's clock has proved to be. */
    private double drift;

    /** The rate to play at, given how far the queue is over its target and how much sound has come since last time. */
    double update(int surplusPairs, int elapsedPairs) {
        double elapsed = (double) elapsedPairs / GameBoy.SAMPLE_RATE;
        errorSeconds += ((double) surplusPairs / GameBoy.SAMPLE_RATE - errorSeconds) * elapsed / SMOOTHING_SECONDS;
        double change = drift + PROPORTIONAL * errorSeconds;
        if (Math.abs(change) < MOST_CHANGE) {
            drift += INTEGRAL * errorSeconds * elapsed;
        }
        return 1 + Math.max(-MOST_CHANGE, Math.min(MOST_CHANGE, change));
    }
}
