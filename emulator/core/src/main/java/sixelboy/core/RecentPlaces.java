package sixelboy.core;

/** The {@linkplain Step places} of the last instructions. */
public final class RecentPlaces {
    /** How many places are kept. */
    public static final int KEPT = 8;

    private final int[] ring = new int[KEPT];
    private long count;

    /** Starts with no places. */
    public RecentPlaces() {}

    /**
     * Adds the latest place, and forgets the oldest if there is no room.
     *
     * @param place an instruction's
     */
    public void add(int place) {
        ring[(int) count++ & (KEPT - 1)] = place;
    }

    /**
     * {@return the place of an earlier instruction}
     *
     * @param steps from 0, for the latest, to below the {@link #size}
     */
    public int before(int steps) {
        return ring[(int) (count - 1 - steps) & (KEPT - 1)];
    }

    /** {@return how many places there are} */
    public int size() {
        return (int) Math.min(KEPT, count);
    }

    /** Forgets all places. */
    public void clear() {
        count = 0;
    }
}
