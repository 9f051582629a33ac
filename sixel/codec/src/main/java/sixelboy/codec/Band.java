package sixelboy.codec;

/**
 * Paints six rows of output, working on the image as it is before enlargement.
 *
 * <p>A pixel is <i>open</i> until it has been painted in its own colour. A <i>stroke</i> takes the colour of the next
 * open pixel and paints that colour's pixels from there to the right. Other open pixels will be painted again, so
 * the stroke covers or spares them, whichever keeps its run going: each row stays on until it meets a finished pixel,
 * and off until it meets one of the stroke's own. The first stroke of a band is therefore a single run.
 *
 * <p>The next stroke carries on where the last one ended, and goes back to the left edge only when it has to. It passes
 * over a colour that is also open just before, since that is best painted whole.
 */
abstract sealed class Band permits QuickBand, ThriftyBand, PhotoBand {
    static final int HEIGHT = 6;

    final Source source;
    final SixelWriter out;

    Band(Source source, SixelWriter out) {
        this.source = source;
        this.out = out;
    }

    /** Paints {@code height} rows of the enlarged image, from row {@code y} down. */
    abstract void paint(int y, int height);
}
