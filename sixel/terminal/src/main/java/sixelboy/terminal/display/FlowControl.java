package sixelboy.terminal.display;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

/**
 * Decides when the next frame may go, so that the link is kept busy and nothing waits in it.
 *
 * <p>It takes the link for a fixed round trip plus one bottleneck that passes so many bytes a second, and learns both
 * from the acknowledgements. A frame may go when, by that model, the bottleneck is about to fall idle. Times are in
 * nanoseconds. Thread-safe.
 */
final class FlowControl {
    static final long NEVER = Long.MAX_VALUE;

    private static final int CAPACITY = 64;
    private static final int MOST_UNASKED = 3;
    private static final long FRAME = MILLISECONDS.toNanos(16);
    private static final long SLACK = MILLISECONDS.toNanos(4);
    private static final long ROUND_TRIP_LIFE = MILLISECONDS.toNanos(5_000);

    /** The time of a smaller write tells more about the terminal's mood than about the link. */
    private static final int SMALLEST_SAMPLE = 1_500;

    private static final double SAMPLE_DECAY = 0.75;

    private final long[] sentAt = new long[CAPACITY];
    private final int[] sizes = new int[CAPACITY];
    private int oldest;
    private int inFlight;
    private int unasked;
    private long lastAck = Long.MIN_VALUE;
    private long roundTrip = NEVER;
    private long roundTripExpires = Long.MIN_VALUE;
    private double sampledNanos;
    private double sampledBytes;

    /** Whether the next frame should go behind an empty one, which times the bare round trip. */
    synchronized boolean wantsPing(long now) {
        return inFlight == 0 && now >= roundTripExpires;
    }

    /**
     * Whether a frame of this size should ask to be acknowledged. Each answer wakes a thread, so a terminal that is done
     * with every frame long before the next is asked only now and then.
     */
    synchronized boolean wantsAck(int bytes) {
        boolean quick = inFlight == 0 && roundTrip < FRAME / 2 - timeFor(bytes);
        unasked = quick && unasked < MOST_UNASKED ? unasked + 1 : 0;
        return unasked == 0;
    }

    synchronized void sent(int bytes, long now) {
        int slot = (oldest + inFlight++) % CAPACITY;
        sentAt[slot] = now;
        sizes[slot] = bytes;
    }

    synchronized void acknowledged(long now) {
        if (inFlight == 0) {
            return;
        }
        long sent = sentAt[oldest];
        int bytes = sizes[oldest];
        oldest = (oldest + 1) % CAPACITY;
        inFlight--;
        if (bytes == 0 || now - sent < roundTrip) {
            roundTrip = now - sent;
            roundTripExpires = now + ROUND_TRIP_LIFE;
        }
        if (bytes >= SMALLEST_SAMPLE) {
            sampledNanos = sampledNanos * SAMPLE_DECAY + (double) (now - Math.max(lastAck, sent + roundTrip));
            sampledBytes = sampledBytes * SAMPLE_DECAY + bytes;
        }
        lastAck = now;
    }

    /** When the next frame may go; never, if an acknowledgement must come first. */
    synchronized long nextSend(long now) {
        if (inFlight == 0) {
            return now;
        } else if (roundTrip == NEVER
                || inFlight >= Math.min(CAPACITY - 1, 2 + roundTrip / FRAME + roundTrip / FRAME / 4)) {
            return NEVER;
        }
        long lastAckDue = lastAck;
        boolean overdue = false;
        for (int i = 0; i < inFlight; i++) {
            int slot = (oldest + i) % CAPACITY;
            if (sampledBytes == 0 && sizes[slot] >= SMALLEST_SAMPLE) {
                return NEVER;
            }
            lastAckDue = Math.max(lastAckDue, sentAt[slot] + roundTrip) + timeFor(sizes[slot]);
            overdue |= lastAckDue <= now;
            lastAckDue = Math.max(lastAckDue, now);
        }
        long idle = lastAckDue - roundTrip - SLACK;
        // While an acknowledgement is overdue the forecast slides along with the clock, and waiting gains nothing.
        return overdue && idle > now ? NEVER : idle;
    }

    /** When the oldest unacknowledged frame was sent or, if that is later, the last acknowledgement came. */
    synchronized long waitingSince() {
        return inFlight == 0 ? NEVER : Math.max(lastAck, sentAt[oldest]);
    }

    synchronized void forgetFramesInFlight() {
        inFlight = 0;
    }

    /** How long the bottleneck takes for so many bytes; 0 until that is known. */
    synchronized long timeFor(int bytes) {
        return sampledBytes == 0 ? 0 : (long) (bytes * sampledNanos / sampledBytes);
    }

    /** How many bytes the bottleneck passes in a time; any number until that is known. */
    synchronized int bytesIn(long nanos) {
        return sampledNanos == 0 ? Integer.MAX_VALUE : (int) (nanos * sampledBytes / sampledNanos);
    }
}
