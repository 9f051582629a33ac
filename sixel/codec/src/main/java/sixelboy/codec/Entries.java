package sixelboy.codec;

import java.util.Arrays;

/** The colours of a palette, with a search for the nearest. Refilling it allocates nothing. */
final class Entries {
    private static final int LEVELS = 256;
    private static final int NONE = -1;

    /** With channels this far apart, the product of one colour and another's mirror image holds their dot product. */
    private static final int LANE = 20;

    private final int[] colours;
    private int size;

    // The entries in the order of the channel that varies most: each one's number, channels and squared length.
    private final int[] numbers;
    private final long[] lanes;
    private final int[] squares;
    private final int[] firstAtLevel = new int[LEVELS + 1];
    private final Cluster all = new Cluster();
    private int shift;
    private boolean isSorted;
    private int lastFound;

    Entries(int capacity) {
        colours = new int[capacity];
        numbers = new int[capacity];
        lanes = new long[capacity];
        squares = new int[capacity];
    }

    /** The squared distance between two colours. */
    static int distance(int rgb, int other) {
        int red = (rgb >> 16 & 0xFF) - (other >> 16 & 0xFF);
        int green = (rgb >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (rgb & 0xFF) - (other & 0xFF);
        return red * red + green * green + blue * blue;
    }

    int size() {
        return size;
    }

    int get(int entry) {
        return colours[entry];
    }

    /** Replaces an entry, or adds one after the last. */
    void set(int entry, int rgb) {
        colours[entry] = rgb;
        size = Math.max(size, entry + 1);
        isSorted = false;
    }

    void clear() {
        size = 0;
    }

    int nearest(int rgb) {
        return nearest(rgb, NONE);
    }

    /**
     * The entry nearest to a colour, leaving one out. The last answer bounds how far off it can be in the sorted
     * channel, so this is quickest for colours that are alike.
     */
    int nearest(int rgb, int except) {
        if (!isSorted) {
            sort();
        }
        int found = lastFound == except ? (except + 1) % size : lastFound;
        int distance = distance(rgb, colours[found]);
        int reach = (int) Math.sqrt(distance);
        int level = rgb >> shift & 0xFF;
        long mirrored = 2 * inLanes(rgb & 0xFF, rgb >> 8 & 0xFF, rgb >> 16);
        // Distances are compared without the colour's own square. Of equals the first wins, whatever came before.
        int least = distance - distance(rgb, 0) + 1;
        int end = firstAtLevel[Math.min(LEVELS, level + reach + 1)];
        for (int at = firstAtLevel[Math.max(0, level - reach)]; at < end; at++) {
            int rest = squares[at] - ((int) ((lanes[at] * mirrored) >>> (2 * LANE)) & ((1 << LANE) - 1));
            if (rest < least && numbers[at] != except) {
                least = rest;
                found = numbers[at];
            }
        }
        lastFound = found;
        return found;
    }

    private static long inLanes(long high, long middle, long low) {
        return high << (2 * LANE) | middle << LANE | low;
    }

    private void sort() {
        all.clear();
        for (int entry = 0; entry < size; entry++) {
            all.add(colours[entry], 1);
        }
        shift = all.widestChannel();
        Arrays.fill(firstAtLevel, 0);
        for (int entry = 0; entry < size; entry++) {
            firstAtLevel[colours[entry] >> shift & 0xFF]++;
        }
        for (int level = 0; level < LEVELS; level++) {
            firstAtLevel[level + 1] += firstAtLevel[level];
        }
        for (int entry = 0; entry < size; entry++) {
            int rgb = colours[entry];
            int at = --firstAtLevel[rgb >> shift & 0xFF];
            numbers[at] = entry;
            lanes[at] = inLanes(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);
            squares[at] = distance(rgb, 0);
        }
        lastFound = 0;
        isSorted = true;
    }
}
