package sixelboy.terminal.cells;

import sixelboy.codec.IndexedImage;

/**
 * Draws images of one size as block characters. A cell depends only on the pixels behind it, with no dithering and no
 * memory of other frames, so what stands still in the picture does not shimmer.
 */
public final class BlockPicture {
    private final BlockShape shape;
    private final boolean trueColour;
    private final Rect area;
    private final DotRows resampler;
    private final long[][] dotRows;
    private final CellSplitter splitter;

    /**
     * @param area the cells to fill
     * @param halfRows how many half cells the image is tall; any left over repeat its last row
     */
    public BlockPicture(BlockShape shape, boolean trueColour, int width, int height, Rect area, int halfRows) {
        this.shape = shape;
        this.trueColour = trueColour;
        this.area = area;
        resampler = new DotRows(width, height, area.width() * shape.across(), halfRows * shape.down() / 2);
        dotRows = new long[shape.down()][area.width() * shape.across()];
        splitter = new CellSplitter(shape.across() * shape.down());
    }

    /** Draws one of the area's rows, from column {@code left} up to {@code right}. */
    public void draw(IndexedImage image, int row, int left, int right, CellBuffer cells) {
        int across = shape.across();
        resampler.read(image, row * dotRows.length, left * across, right * across, dotRows);
        long[] dots = splitter.dots;
        for (int column = left; column < right; column++) {
            long first = dotRows[0][column * across];
            long differences = 0;
            int count = 0;
            for (long[] line : dotRows) {
                for (int x = column * across; x < (column + 1) * across; x++) {
                    differences |= line[x] ^ first;
                    dots[count++] = line[x];
                }
            }
            if (differences == 0) {
                cells.putBlock(area.x() + column, area.y() + row, ' ', Colour.DEFAULT, shown(Channels.toRgb(first)));
            } else {
                drawSplit(area.x() + column, area.y() + row, cells);
            }
        }
    }

    private void drawSplit(int x, int y, CellBuffer cells) {
        int pattern = shape.inked(splitter.split());
        int foreground = shown(splitter.mean(pattern));
        int background = shown(splitter.mean(~pattern));
        if (foreground == background) {
            cells.putBlock(x, y, ' ', Colour.DEFAULT, background);
        } else {
            cells.putBlock(x, y, shape.codePoint(pattern), foreground, background);
        }
    }

    /** Numbered already here, so that a change which the terminal cannot show is not sent. */
    private int shown(int rgb) {
        return trueColour ? Colour.rgb(rgb) : Colour.numbered(Colour.nearestNumber(rgb));
    }
}
