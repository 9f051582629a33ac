package sixelboy.core;

/** The {@linkplain Step places} of the last instructions. */
public final class RecentPlaces {
    public static final int KEPT = 8;

    private final int[] ring = new int[KEPT];
    private long count;

    public void add(int place) {
        ring[(int) count++ & (KEPT - 1)] = place;
    }

    /** The latest is 0 steps back. */
    public int before(int steps) {
        return ring[(int) (count - 1 - steps) & (KEPT - 1)];
    }

    public int size() {
        return (int) Math.min(KEPT, count);
    }

    public void clear() {
        count = 0;
    }
}
