package sixelboy.core.audio;

/** Sends each channel to the sides that NR51 picks, at NR50's volumes. The sum is linear, so each has its own gain. */
final class Mixer {
    private final Channel[] channels;
    private boolean on;

    Mixer(Channel[] channels) {
        this.channels = channels;
    }

    boolean isOn() {
        return on;
    }

    void change(int volumes, int routes, long now) {
        for (int i = 0; i < channels.length; i++) {
            channels[i].setGain(gain(volumes, routes >> i), now);
        }
    }

    /** Takes the channels' levels as those that the output has settled to, so that nothing clicks. */
    void settle(int volumes, int routes, boolean on) {
        this.on = on;
        for (int i = 0; i < channels.length; i++) {
            channels[i].gain = gain(volumes, routes >> i);
            channels[i].takeChange();
        }
    }

    private long gain(int volumes, int routes) {
        int sides = on ? routes : 0;
        return StepBuffer.stereo((sides >> 4 & 1) * ((volumes >> 4 & 7) + 1), (sides & 1) * ((volumes & 7) + 1));
    }

    long lastChange() {
        long last = 0;
        for (Channel channel : channels) {
            last = Math.max(last, channel.lastChange);
        }
        return last;
    }
}
