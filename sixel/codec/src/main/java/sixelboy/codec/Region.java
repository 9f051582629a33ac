package sixelboy.codec;

/**
 * A rectangle of at least one pixel.
 *
 * @param x the left edge
 * @param y the top edge
 * @param width the number of columns
 * @param height the number of rows
 */
public record Region(int x, int y, int width, int height) {
    /**
     * Refuses a rectangle that is empty or starts above or left of the origin.
     *
     * @param x the left edge
     * @param y the top edge
     * @param width the number of columns
     * @param height the number of rows
     */
    public Region {
        if (x < 0 || y < 0 || width < 1 || height < 1) {
            throw new IllegalArgumentException("not a region: %dx%d at %d,%d".formatted(width, height, x, y));
        }
    }

    /**
     * {@return the same part of a picture after that has been enlarged {@code scale} times}
     *
     * @param scale from 1 to {@value SixelEncoder#MAX_SCALE}
     */
    public Region scaled(int scale) {
        return new Region(enlarge(x, scale), enlarge(y, scale), enlarge(width, scale), enlarge(height, scale));
    }

    void requireInside(IndexedImage image, int scale) {
        requireInside(image, scale, x, y, width, height);
    }

    static void requireInside(IndexedImage image, int scale, int x, int y, int width, int height) {
        int fullWidth = enlarge(image.width(), scale);
        int fullHeight = enlarge(image.height(), scale);
        if (Math.min(x, y) < 0 || Math.min(width, height) < 1 || x > fullWidth - width || y > fullHeight - height) {
            throw new IllegalArgumentException("the region %dx%d at %d,%d is outside the picture of %dx%d"
                    .formatted(width, height, x, y, fullWidth, fullHeight));
        }
    }

    static int enlarge(int length, int scale) {
        if (scale < 1 || scale > SixelEncoder.MAX_SCALE) {
            throw new IllegalArgumentException(
                    "the scale must be from 1 to " + SixelEncoder.MAX_SCALE + ", not " + scale);
        }
        if (length > SixelEncoder.MAX_SIDE / scale) {
            throw new IllegalArgumentException(
                    "%d pixels at scale %d are more than %d".formatted(length, scale, SixelEncoder.MAX_SIDE));
        }
        return length * scale;
    }
}
