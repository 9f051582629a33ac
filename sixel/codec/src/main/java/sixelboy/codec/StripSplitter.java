package sixelboy.codec;

import java.util.List;

/**
 * Keeps a picture exact on a terminal with too few registers for all of it, by cutting it into parts that are sent as
 * separate images. This needs a terminal whose finished images keep their colours, as all but the oldest do.
 *
 * <p>Keep one for a whole animation. Not thread-safe.
 */
public final class StripSplitter {
    private final ColourIndex colours = new ColourIndex();
    private final int registers;
    private final int cellWidth;
    private final int cellHeight;

    /**
     * A splitter for one terminal.
     *
     * @param registers the most colours in one image
     * @param cellWidth the width of a character cell, in pixels
     * @param cellHeight the height of a character cell, in pixels
     */
    public StripSplitter(int registers, int cellWidth, int cellHeight) {
        if (registers < 1 || cellWidth < 1 || cellHeight < 1) {
            throw new IllegalArgumentException(
                    "no terminal has %d registers and cells of %dx%d".formatted(registers, cellWidth, cellHeight));
        }
        this.registers = registers;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
    }

    /**
     * Cuts a part of the enlarged image into strips of whole cells, counted from its corner. A strip of one cell's
     * height that still has too many colours is cut again, from left to right.
     *
     * @param image the picture
     * @param scale how many times it is enlarged
     * @param crop the part to show, in enlarged pixels
     * @param parts receives the parts in reading order; only {@code crop} itself, if that fits
     * @return false, with nothing added, if a single cell has too many colours: then use a {@link ColourMerger}
     */
    public boolean split(IndexedImage image, int scale, Region crop, List<Region> parts) {
        crop.requireInside(image, scale);
        if (image.colourCount() <= registers) {
            return parts.add(crop);
        }
        int before = parts.size();
        int bottom = crop.y() + crop.height();
        for (int top = crop.y(); top < bottom; ) {
            colours.clear();
            int end = top;
            while (end < bottom
                    && fits(image, scale, crop.x(), end, crop.x() + crop.width(), Math.min(end + cellHeight, bottom))) {
                end = Math.min(end + cellHeight, bottom);
            }
            var strip =
                    new Region(crop.x(), top, crop.width(), end > top ? end - top : Math.min(cellHeight, bottom - top));
            if (end > top) {
                parts.add(strip);
            } else if (!splitRow(image, scale, strip, parts)) {
                parts.subList(before, parts.size()).clear();
                return false;
            }
            top += strip.height();
        }
        return true;
    }

    private boolean splitRow(IndexedImage image, int scale, Region row, List<Region> parts) {
        int right = row.x() + row.width();
        for (int left = row.x(), end = left; left < right; left = end) {
            colours.clear();
            while (end < right
                    && fits(image, scale, end, row.y(), Math.min(end + cellWidth, right), row.y() + row.height())) {
                end = Math.min(end + cellWidth, right);
            }
            if (end == left) {
                return false;
            }
            parts.add(new Region(left, row.y(), end - left, row.height()));
        }
        return true;
    }

    /** Adds the colours of a rectangle of enlarged pixels, and tells whether there are still enough registers. */
    private boolean fits(IndexedImage image, int scale, int left, int top, int right, int bottom) {
        int previous = image.transparentIndex();
        for (int y = top / scale; y * scale < bottom; y++) {
            for (int x = left / scale; x * scale < right; x++) {
                int index = image.index(x, y);
                if (index != previous && index != image.transparentIndex()) {
                    colours.findOrAdd(Percent.ofRgb(image.colour(index)));
                    previous = index;
                }
            }
        }
        return colours.size() <= registers;
    }
}
