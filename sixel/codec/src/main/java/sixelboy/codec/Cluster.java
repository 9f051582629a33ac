package sixelboy.codec;

/** The sums over some weighted colours, from which their mean and their spread follow. */
final class Cluster {
    /**
     * The squared error that grain and fine detail hide. Telling such colours apart would only add noise to the indices,
     * which is what takes the bytes.
     */
    private static final int HIDDEN_BY_GRAIN = 33;

    /** The squared error that is not worth an entry even in a smooth area. */
    private static final int ALWAYS_HIDDEN = 8;

    /** A colour that is this many times further off shows however rare it is: a star, or a faint line on paper. */
    private static final int GLARING = 40;

    /** Where its colours lie among the {@link Swatches}, while those are being split. */
    int from;

    int to;

    private long pixels;
    private long red;
    private long green;
    private long blue;
    private long redSquares;
    private long greenSquares;
    private long blueSquares;

    void clear() {
        pixels = red = green = blue = redSquares = greenSquares = blueSquares = 0;
    }

    /** Becomes the cluster of a range of swatches. */
    void take(Swatches swatches, int first, int end) {
        from = first;
        to = end;
        clear();
        for (int at = first; at < end; at++) {
            add(swatches.rgb(at), swatches.weight(at));
        }
    }

    void add(int rgb, long weight) {
        int r = rgb >> 16;
        int g = rgb >> 8 & 0xFF;
        int b = rgb & 0xFF;
        pixels += weight;
        red += weight * r;
        green += weight * g;
        blue += weight * b;
        redSquares += weight * r * r;
        greenSquares += weight * g * g;
        blueSquares += weight * b * b;
    }

    /** Gives to another cluster the colours that are above the mean in the channel that varies most. */
    void split(Swatches swatches, Cluster upper) {
        int shift = widestChannel();
        long sum = shift == 8 ? green : shift == 16 ? red : blue;
        int middle = swatches.partition(from, to, shift, (int) (sum / pixels));
        upper.take(swatches, middle, to);
        take(swatches, from, middle);
    }

    /** The lowest bit of the channel that varies most. */
    int widestChannel() {
        double reds = spread(red, redSquares);
        double greens = spread(green, greenSquares);
        double blues = spread(blue, blueSquares);
        return greens >= reds && greens >= blues ? 8 : reds >= blues ? 16 : 0;
    }

    long pixels() {
        return pixels;
    }

    /** The squared error that is left when the mean stands for all its colours. */
    double error() {
        return to - from == 1 ? 0 : spread(red, redSquares) + spread(green, greenSquares) + spread(blue, blueSquares);
    }

    /** The part of the error that shows. */
    double visibleError(Swatches swatches) {
        double hidden = Math.max(ALWAYS_HIDDEN, (double) HIDDEN_BY_GRAIN * swatches.busy(from, to) / pixels);
        int mean = mean();
        double glaring = 0;
        for (int at = from; at < to; at++) {
            int distance = Entries.distance(swatches.rgb(at), mean);
            glaring += distance > GLARING * hidden ? (double) swatches.weight(at) * distance : 0;
        }
        return Math.max(error() - hidden * pixels, glaring);
    }

    int mean() {
        return level(red) << 16 | level(green) << 8 | level(blue);
    }

    private int level(long sum) {
        return (int) ((sum + pixels / 2) / pixels);
    }

    private double spread(long sum, long squares) {
        return squares - (double) sum * sum / pixels;
    }
}
