package sixelboy.codec;

import java.util.Arrays;

/**
 * Chooses a palette for each frame, for a small squared error and few changes.
 *
 * <p>A fresh palette comes from splitting the worst cluster of colours until there are enough, and then moving each
 * entry to the mean of the colours nearest to it. It only sets the standard: the last frame's palette stays if it comes
 * near that, or does so once a few of its entries are exchanged for fresh ones.
 */
final class SteadyPalette {
    /** A fresh palette must remove this share of the error: enough that a sprite's coming and going does not. */
    private static final double WORTHWHILE = 0.3;

    /** One level in each channel of each pixel: a gain this small is never worth a change. */
    private static final int SLIGHT_ERROR = 3;

    /** A single colour is also worth an exchange if it would remove the error of this many entries: a small, new object. */
    private static final int BADLY_MISSED = 8;

    /** A frame that needs more exchanges than this is a new scene. */
    private static final int MOST_EXCHANGES = 8;

    /** Moving the entries ends when a round removes less than this share of the error. */
    private static final double PROGRESS = 0.1;

    /** Each round splits the clusters that have this share of the worst one's error, which spares keeping them sorted. */
    private static final double NEARLY_WORST = 0.75;

    private Entries entries;
    private Entries fresh;
    private Cluster[] clusters = new Cluster[0];
    private final double[] scores;

    // For each swatch, its nearest entry in either palette.
    private int[] nearest = new int[0];
    private int[] nearestFresh = new int[0];

    SteadyPalette(int capacity) {
        entries = new Entries(capacity);
        fresh = new Entries(capacity);
        scores = new double[capacity];
    }

    Entries entries() {
        return entries;
    }

    /** Takes a frame's colours as they are. */
    void set(ColourIndex colours) {
        entries.clear();
        for (int entry = 0; entry < colours.size(); entry++) {
            entries.set(entry, colours.get(entry));
        }
    }

    /** The entry for one of the swatches of the last choice. */
    int entryOf(int swatch) {
        return nearest[swatch];
    }

    /**
     * Chooses at most so many entries, and tells whether any has changed. It reorders the swatches.
     *
     * @param ownColours whether the swatches are an indexed frame's own colours. Each fresh entry is then one of them,
     *     and as many are used as may be
     */
    boolean choose(Swatches swatches, int most, boolean ownColours) {
        if (nearest.length < swatches.size()) {
            nearest = new int[2 * swatches.size()];
            nearestFresh = new int[nearest.length];
        }
        double freshError = chooseFresh(swatches, most, ownColours);
        double allowed = (freshError + (double) SLIGHT_ERROR * swatches.pixels()) / (1 - WORTHWHILE);
        for (int exchanges = 0; entries.size() > 0 && entries.size() <= most; exchanges++) {
            boolean nearEnough = assign(swatches, entries, nearest) <= allowed;
            int missed = mostMissed(swatches);
            if (nearEnough && (exchanges == MOST_EXCHANGES || scores[missed] <= BADLY_MISSED * allowed / most)) {
                return exchanges > 0;
            } else if (exchanges == MOST_EXCHANGES) {
                break;
            }
            int wanted = fresh.get(missed);
            entries.set(entries.size() < most ? entries.size() : leastMissed(swatches, wanted), wanted);
        }
        Entries old = entries;
        entries = fresh;
        fresh = old;
        System.arraycopy(nearestFresh, 0, nearest, 0, swatches.size());
        return true;
    }

    private double chooseFresh(Swatches swatches, int most, boolean ownColours) {
        int count = split(swatches, most, ownColours);
        double error = 0;
        fresh.clear();
        for (int entry = 0; entry < count; entry++) {
            fresh.set(entry, clusters[entry].mean());
            error += clusters[entry].error();
        }
        for (double before = Double.MAX_VALUE; before - error > PROGRESS * before; ) {
            before = error;
            error = assign(swatches, fresh, nearestFresh);
            centre(swatches);
        }
        if (ownColours) {
            takeOwnColours(swatches);
            return assign(swatches, fresh, nearestFresh);
        }
        return error;
    }

    /** Returns the number of clusters. */
    private int split(Swatches swatches, int most, boolean usesAll) {
        int wanted = Math.min(most, swatches.size());
        if (clusters.length < wanted) {
            clusters = new Cluster[Math.min(scores.length, 2 * wanted)];
            Arrays.setAll(clusters, unused -> new Cluster());
        }
        clusters[0].take(swatches, 0, swatches.size());
        scores[0] = worth(0, swatches, usesAll);
        int count = 1;
        for (double bar; count < wanted && (bar = NEARLY_WORST * scores[highest(count)]) > 0; ) {
            for (int at = 0; at < count && count < wanted; at++) {
                if (scores[at] >= bar) {
                    clusters[at].split(swatches, clusters[count]);
                    scores[at] = worth(at, swatches, usesAll);
                    scores[count] = worth(count, swatches, usesAll);
                    count++;
                }
            }
        }
        return count;
    }

    private double worth(int cluster, Swatches swatches, boolean usesAll) {
        return usesAll ? clusters[cluster].error() : clusters[cluster].visibleError(swatches);
    }

    private void centre(Swatches swatches) {
        for (int entry = 0; entry < fresh.size(); entry++) {
            clusters[entry].clear();
        }
        for (int at = 0; at < swatches.size(); at++) {
            clusters[nearestFresh[at]].add(swatches.rgb(at), swatches.weight(at));
        }
        for (int entry = 0; entry < fresh.size(); entry++) {
            if (clusters[entry].pixels() > 0) {
                fresh.set(entry, clusters[entry].mean());
            }
        }
    }

    private void takeOwnColours(Swatches swatches) {
        Arrays.fill(scores, 0, fresh.size(), Double.MAX_VALUE);
        for (int at = 0; at < swatches.size(); at++) {
            int entry = nearestFresh[at];
            int distance = Entries.distance(swatches.rgb(at), clusters[entry].mean());
            if (distance < scores[entry]) {
                scores[entry] = distance;
                fresh.set(entry, swatches.rgb(at));
            }
        }
    }

    /** The fresh entry that would remove most of the error. It leaves what each would remove in the scores. */
    private int mostMissed(Swatches swatches) {
        Arrays.fill(scores, 0, fresh.size(), 0);
        for (int at = 0; at < swatches.size(); at++) {
            int rgb = swatches.rgb(at);
            int gain = Entries.distance(rgb, entries.get(nearest[at]))
                    - Entries.distance(rgb, fresh.get(nearestFresh[at]));
            scores[nearestFresh[at]] += (double) swatches.weight(at) * Math.max(0, gain);
        }
        return highest(fresh.size());
    }

    /** The entry whose pixels would lose least if a new colour took its place. */
    private int leastMissed(Swatches swatches, int newColour) {
        Arrays.fill(scores, 0, entries.size(), 0);
        for (int at = 0; at < swatches.size(); at++) {
            int rgb = swatches.rgb(at);
            int toNew = Entries.distance(rgb, newColour);
            int with = Math.min(toNew, Entries.distance(rgb, entries.get(nearest[at])));
            int without = Math.min(toNew, Entries.distance(rgb, entries.get(entries.nearest(rgb, nearest[at]))));
            scores[nearest[at]] -= (double) swatches.weight(at) * (without - with);
        }
        return highest(entries.size());
    }

    private int highest(int count) {
        int best = 0;
        for (int at = 1; at < count; at++) {
            best = scores[at] > scores[best] ? at : best;
        }
        return best;
    }

    /** Finds each swatch's nearest entry, and returns the total error. */
    private static double assign(Swatches swatches, Entries palette, int[] found) {
        long error = 0;
        for (int at = 0; at < swatches.size(); at++) {
            found[at] = palette.nearest(swatches.rgb(at));
            error += swatches.weight(at) * Entries.distance(swatches.rgb(at), palette.get(found[at]));
        }
        return (double) error;
    }
}
