package sixelboy.app.play.device;

/** The queue of a sound device. Lengths are in stereo pairs at the Game Boy's sample rate. */
interface SoundOutput {
    /** How much the device takes at a time. */
    int chunk();

    /** How much it has not taken yet. */
    int queued();

    void put(short[] samples, int pairs);

    /** Plays the queue this many times as fast. */
    void setRate(double rate);
}
