package sixelboy.terminal.display;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import sixelboy.terminal.session.OuterLink;

/**
 * Keeps frames from piling up behind a multiplexer, where {@link FlowControl} cannot see.
 *
 * <p>The terminal outside can be asked only seldom, so frames are sent blind, a little below a rate that its answers
 * have proved. It is asked while that rate is still being found, and after keys. Times are in nanoseconds.
 */
final class OuterFlowControl {
    private static final long NONE = OuterLink.NONE;
    private static final double FIRST_BYTES_PER_NANO = 32_000 / 1e9;
    private static final double SHARE = 0.8;

    /** A link may pass a burst faster than a stream, so no one answer is trusted further than this. */
    private static final double MOST_GROWTH = 2;

    private static final double MOST_DECLINE = 4;

    /** A rate that has changed by less than this factor has been found. */
    private static final double SETTLED = 1.15;

    /** An answer that comes sooner says too little about the rate to lower it. */
    private static final long LATE = MILLISECONDS.toNanos(100);

    private static final long OVERDUE = MILLISECONDS.toNanos(300);
    private static final long LOST = MILLISECONDS.toNanos(2_000);
    private static final long KEY_IS_FRESH = MILLISECONDS.toNanos(100);
    private static final long BETWEEN_QUERIES = MILLISECONDS.toNanos(1_000);

    private final OuterLink link;
    private double bytesPerNano = FIRST_BYTES_PER_NANO;

    /** When the link will have passed all that was sent, at that rate. */
    private long idleAt = NONE;

    private boolean heldBack;
    private boolean searching = true;
    private int largestTimedFrame;

    private boolean waiting;
    private long askedAt = NONE;
    private long overdueAt;
    private long answeredAt = NONE;
    private int timedFrame;

    /** Sent between the last two queries, and since the last. */
    private long bytesBeforeQuery;

    private long bytesAfterQuery;

    OuterFlowControl(OuterLink link) {
        this.link = link;
    }

    /** When the frame that is ready now may go. */
    long nextSend(long now) {
        if (link.roundTrip() == NONE) {
            return now;
        }
        if (waiting && link.lastAnswerAt() >= askedAt) {
            learn(link.lastAnswerAt());
        }
        heldBack |= idleAt > now;
        boolean overdue = waiting && now >= overdueAt && now < overdueAt + LOST;
        return overdue ? overdueAt + LOST : idleAt;
    }

    /** To be called when a frame has been written. */
    void sent(int bytes, long now) {
        if (link.roundTrip() == NONE) {
            return;
        }
        idleAt = Math.max(idleAt, now) + timeFor(bytes);
        bytesAfterQuery += bytes;
        if (isTimeToAsk(bytes, now)) {
            waiting = true;
            askedAt = now;
            overdueAt = idleAt + link.roundTrip() + OVERDUE;
            timedFrame = bytes;
            largestTimedFrame = Math.max(largestTimedFrame, bytes);
            bytesBeforeQuery = bytesAfterQuery;
            bytesAfterQuery = 0;
            link.ask();
        }
    }

    /** How long so many bytes take; 0 where there is no outer link. */
    long timeFor(int bytes) {
        return link.roundTrip() == NONE ? 0 : (long) (bytes / bytesPerNano);
    }

    /** A query that was lost went to another pane, so only a key, which shows that ours is active, allows another. */
    private boolean isTimeToAsk(int bytes, long now) {
        boolean afterKey = link.lastKeyAt() > now - KEY_IS_FRESH;
        if (waiting) {
            return afterKey && now >= overdueAt + LOST;
        }
        boolean mayLearn = searching ? heldBack || askedAt == NONE : heldBack && bytes > 2 * largestTimedFrame;
        return mayLearn || (afterKey && askedAt < now - BETWEEN_QUERIES);
    }

    /** The last frame came through within the delay, and all before it since the last answer. Each is a least rate. */
    private void learn(long answerAt) {
        long delay = Math.max(1, answerAt - askedAt - link.roundTrip());
        double proved = (double) timedFrame / delay;
        if (answeredAt != NONE) {
            proved = Math.max(proved, (double) bytesBeforeQuery / (answerAt - answeredAt));
        }
        double before = bytesPerNano;
        double least = delay > LATE ? before / MOST_DECLINE : before;
        bytesPerNano = Math.max(least, Math.min(MOST_GROWTH * before, SHARE * proved));
        searching = bytesPerNano > before * SETTLED || bytesPerNano < before / SETTLED;
        idleAt = answerAt - link.roundTrip() + (long) (bytesAfterQuery / bytesPerNano);
        answeredAt = answerAt;
        waiting = false;
        heldBack = false;
    }
}
