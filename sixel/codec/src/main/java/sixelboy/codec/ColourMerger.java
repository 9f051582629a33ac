package sixelboy.codec;

import java.util.Arrays;

/**
 * Reduces the frames of an animation to a few colours, for terminals such as the VT340 with its 16 registers.
 *
 * <p>A frame that has few enough colours stays exact. Otherwise the palette is chosen among the frame's colours for
 * the least squared error. Choosing afresh for each frame would make still parts of the picture flicker, so the last
 * palette is kept until a better one would remove a good share of the error.
 *
 * <p>Keep one for a whole animation. Not thread-safe.
 */
public final class ColourMerger {
    /** A new palette must remove this share of the error: enough that a sprite's coming and going does not. */
    private static final double WORTHWHILE = 0.3;

    /** The search for a better palette ends when a step removes less than this share of the error. */
    private static final double PROGRESS = 0.005;

    /** How many of the worst-served colours are tried as a replacement. */
    private static final int CANDIDATES = 24;

    /** One level in each channel of each pixel: a gain this small is never worth a change. */
    private static final int SLIGHT_ERROR = 9;

    private final int[] palette;
    private final int[] kept;
    private final long[] lossWithout;
    private int paletteSize;

    // The frame's colours; then, for each, its pixels, its nearest entry, and its distance to the nearest two.
    private final ColourIndex colours = new ColourIndex();
    private int[] weight = new int[0];
    private int[] nearest = new int[0];
    private int[] distance = new int[0];
    private int[] secondDistance = new int[0];
    private boolean[] tried = new boolean[0];

    // For each index of the frame: its pixels, and its place in colours.
    private int[] pixelCounts = new int[0];
    private int[] colourOfIndex = new int[0];

    private IndexedImage merged = new IndexedImage(1, 1);

    /** A merger that leaves at most this many colours. */
    public ColourMerger(int registers) {
        if (registers < 2 || registers >= IndexedImage.MAX_COLOURS) {
            throw new IllegalArgumentException("colours can be merged to between 2 and %d, not %d"
                    .formatted(IndexedImage.MAX_COLOURS - 1, registers));
        }
        palette = new int[registers];
        kept = new int[registers];
        lossWithout = new long[registers];
    }

    /** {@return the frame in few enough colours, as an image that is valid until the next call} */
    public IndexedImage merge(IndexedImage frame) {
        countColours(frame);
        if (colours.size() <= palette.length) {
            paletteSize = colours.size();
            for (int entry = 0; entry < paletteSize; entry++) {
                palette[entry] = colours.get(entry);
            }
            assign();
        } else {
            choosePalette((long) SLIGHT_ERROR * frame.width() * frame.height());
        }
        return repaint(frame);
    }

    private void countColours(IndexedImage frame) {
        int indices = frame.colourCount();
        if (weight.length < indices) {
            weight = new int[2 * indices];
            nearest = new int[2 * indices];
            distance = new int[2 * indices];
            secondDistance = new int[2 * indices];
            tried = new boolean[2 * indices];
            pixelCounts = new int[2 * indices];
            colourOfIndex = new int[2 * indices];
        }
        Arrays.fill(pixelCounts, 0);
        Arrays.fill(weight, 0);
        colours.clear();
        for (int at = 0; at < frame.width() * frame.height(); at++) {
            int index = frame.indexAt(at);
            if (index != frame.transparentIndex()) {
                int rgb = frame.colour(index);
                if (pixelCounts[index]++ == 0) {
                    colourOfIndex[index] = colours.findOrAdd(rgb);
                }
                weight[colourOfIndex[index]]++;
            }
        }
    }

    private void choosePalette(long slightError) {
        boolean fresh = paletteSize == 0;
        long keptError = assign();
        while (paletteSize < palette.length) {
            Arrays.fill(tried, false);
            palette[paletteSize++] = colours.get(worstServed());
            keptError = assign();
        }
        System.arraycopy(palette, 0, kept, 0, paletteSize);
        long error = keptError;
        long before;
        do {
            before = error;
            exchangeEntry();
            assign();
            centreEntries();
            error = assign();
        } while (before - error > PROGRESS * before);
        if (!fresh && keptError - error < WORTHWHILE * keptError + slightError) {
            System.arraycopy(kept, 0, palette, 0, paletteSize);
            assign();
        }
    }

    /** Makes the best exchange of an entry for one of the frame's colours, if any gains. */
    private void exchangeEntry() {
        long bestGain = 0;
        int bestEntry = 0;
        int bestColour = palette[0];
        Arrays.fill(tried, false);
        for (int attempt = Math.min(CANDIDATES, colours.size()); attempt > 0; attempt--) {
            int candidate = colours.get(worstServed());
            long gain = gainFromAdding(candidate);
            for (int entry = 0; entry < paletteSize; entry++) {
                if (gain - lossWithout[entry] > bestGain) {
                    bestGain = gain - lossWithout[entry];
                    bestEntry = entry;
                    bestColour = candidate;
                }
            }
        }
        palette[bestEntry] = bestColour;
    }

    /** Moves each entry to whichever of the colours that it stands for is nearest to their mean. */
    private void centreEntries() {
        for (int entry = 0; entry < paletteSize; entry++) {
            int mean = meanOf(entry);
            for (int colour = 0; colour < colours.size(); colour++) {
                if (nearest[colour] == entry && distance(colours.get(colour), mean) < distance(palette[entry], mean)) {
                    palette[entry] = colours.get(colour);
                }
            }
        }
    }

    private int meanOf(int entry) {
        long red = 0;
        long green = 0;
        long blue = 0;
        long pixels = 0;
        for (int colour = 0; colour < colours.size(); colour++) {
            if (nearest[colour] == entry) {
                long count = weight[colour];
                red += count * (colours.get(colour) >> 16);
                green += count * (colours.get(colour) >> 8 & 0xFF);
                blue += count * (colours.get(colour) & 0xFF);
                pixels += count;
            }
        }
        return pixels == 0 ? palette[entry] : (int) ((red / pixels) << 16 | (green / pixels) << 8 | (blue / pixels));
    }

    /** The error that one more entry would remove. Also works out what dropping each old entry would then cost. */
    private long gainFromAdding(int rgb) {
        long gain = 0;
        Arrays.fill(lossWithout, 0);
        for (int colour = 0; colour < colours.size(); colour++) {
            int toNew = distance(colours.get(colour), rgb);
            int best = Math.min(toNew, distance[colour]);
            gain += (long) weight[colour] * (distance[colour] - best);
            lossWithout[nearest[colour]] += (long) weight[colour] * (Math.min(toNew, secondDistance[colour]) - best);
        }
        return gain;
    }

    /** The colour, among those not yet tried, that adds most to the error. */
    private int worstServed() {
        int worst = 0;
        long worstError = -1;
        for (int colour = 0; colour < colours.size(); colour++) {
            long error = (long) weight[colour] * distance[colour];
            if (error > worstError && !tried[colour]) {
                worst = colour;
                worstError = error;
            }
        }
        tried[worst] = true;
        return worst;
    }

    /** Finds each colour's nearest entries, and returns the total error. */
    private long assign() {
        long error = 0;
        for (int colour = 0; colour < colours.size(); colour++) {
            distance[colour] = Integer.MAX_VALUE;
            secondDistance[colour] = Integer.MAX_VALUE;
            for (int entry = 0; entry < paletteSize; entry++) {
                int toEntry = distance(colours.get(colour), palette[entry]);
                secondDistance[colour] = Math.min(secondDistance[colour], Math.max(toEntry, distance[colour]));
                if (toEntry < distance[colour]) {
                    distance[colour] = toEntry;
                    nearest[colour] = entry;
                }
            }
            error += (long) weight[colour] * distance[colour];
        }
        return error;
    }

    private IndexedImage repaint(IndexedImage frame) {
        if (merged.width() != frame.width() || merged.height() != frame.height()) {
            merged = new IndexedImage(frame.width(), frame.height());
        }
        merged.setPalette(palette);
        merged.setTransparentIndex(
                frame.transparentIndex() == IndexedImage.OPAQUE ? IndexedImage.OPAQUE : palette.length);
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                int index = frame.index(x, y);
                merged.set(x, y, index == frame.transparentIndex() ? palette.length : nearest[colourOfIndex[index]]);
            }
        }
        return merged;
    }

    /** Squared distance, weighted as the eye is most sensitive to green and least to blue. */
    private static int distance(int rgb, int other) {
        int red = (rgb >> 16) - (other >> 16);
        int green = (rgb >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (rgb & 0xFF) - (other & 0xFF);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }
}
