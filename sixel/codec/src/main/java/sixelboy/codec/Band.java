package sixelboy.codec;

/**
 * Paints six rows of output, working on the image as it is before enlargement.
 *
 * <p>A pixel is <i>open</i> until it has been painted in its own colour. A <i>stroke</i> takes the colour of the next
 * open pixel and paints that colour's pixels from there to the right. Other open pixels will be painted again, so
 * the stroke covers or spares them, whichever keeps its run going: each row stays on until it meets a finished pixel,
 * and off until it meets one of the stroke's own. The first stroke of a band is therefore a single run.
 *
 * <p>The next stroke carries on where the last one ended, and goes back to the left edge only when it has to.
 */
abstract sealed class Band permits FlatBand, TallBand {
    static final int HEIGHT = 6;
    static final int NONE = -1;

    final IndexMasks masks = new IndexMasks();
    final Source source;
    final SixelWriter out;

    Band(Source source, SixelWriter out) {
        this.source = source;
        this.out = out;
    }

    /** Gets ready for the source's next picture. */
    abstract void begin();

    /** Paints {@code height} rows of the enlarged image, from row {@code y} down. */
    final void paint(int y, int height) {
        load(y, height);
        int start = nextStart(0);
        while (start != NONE) {
            start = nextStart(stroke(start));
            if (start == NONE) {
                start = nextStart(0);
            }
        }
    }

    /** Reads the band's pixels, and opens all but the transparent ones. */
    abstract void load(int y, int height);

    /** Where the next stroke begins, in column {@code from} or later; or {@link #NONE}. */
    abstract int nextStart(int from);

    /** Paints a stroke, and returns the column after its last. */
    abstract int stroke(int start);

    /** Those of these pixels of a word that are not transparent. */
    final long opaque(int word, long pixels) {
        int transparent = source.image().transparentIndex();
        return masks.mayHold(transparent) ? pixels & ~masks.find(word, transparent) : pixels;
    }
}
