package sixelboy.codec;

/** The part of an image that is being encoded. Its columns count from the first that shows. */
final class Source {
    private IndexedImage image = new IndexedImage(1, 1);
    private int scale;
    private int left;
    private int columns;
    private int indexBits;

    /** Takes a rectangle of the enlarged image. */
    void set(IndexedImage image, int scale, int x, int y, int width, int height) {
        this.image = image;
        this.scale = scale;
        left = x / scale;
        columns = (x + width - 1) / scale - left + 1;
        indexBits = image.indexBits(y / scale, (y + height - 1) / scale);
    }

    IndexedImage image() {
        return image;
    }

    int scale() {
        return scale;
    }

    int columns() {
        return columns;
    }

    /** Has every bit that is set in any index here. */
    int indexBits() {
        return indexBits;
    }

    /** Where column 0 of one of the image's rows lies among its pixels. */
    int rowStart(int row) {
        return row * image.width() + left;
    }
}
