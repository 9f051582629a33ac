package sixelboy.app.play.device;

/** Passes samples from one thread to one other, with no lock. */
final class SampleRing {
    private final short[] ring = new short[SoundFeed.MOST_PAIRS * 2];
    private volatile long written;
    private volatile long read;

    /** Drops the samples if there is no room for them all. */
    void offer(short[] samples, int count) {
        long end = written;
        if (end + count - read <= ring.length) {
            int at = (int) (end % ring.length);
            int first = Math.min(count, ring.length - at);
            System.arraycopy(samples, 0, ring, at, first);
            System.arraycopy(samples, first, ring, 0, count - first);
            written = end + count;
        }
    }

    boolean isEmpty() {
        return read == written;
    }

    /** Takes all that there is, and returns how many samples that was. */
    int drainTo(short[] samples) {
        long start = read;
        int count = (int) (written - start);
        int at = (int) (start % ring.length);
        int first = Math.min(count, ring.length - at);
        System.arraycopy(ring, at, samples, 0, first);
        System.arraycopy(ring, 0, samples, first, count - first);
        read = start + count;
        return count;
    }
}
