package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.cells.Rect;

/** A picture as block characters, through a cell diff of their own. */
final class BlockSender implements ImageSender {
    private final BlockShape shape;
    private final Placement placement;
    private final CellBuffer blocks;
    private final CellDiff diff;
    private final int[] dots;

    BlockSender(BlockShape finest, Placement placement, Rect screen, boolean trueColour) {
        // At a whole scale half blocks are exact, so finer ones could only be worse.
        shape = placement.scale() > 0 ? BlockShape.HALVES : finest;
        this.placement = placement;
        blocks = new CellBuffer(screen.width(), screen.height());
        diff = new CellDiff(screen.width(), screen.height(), trueColour);
        dots = new int[shape.across() * shape.down()];
    }

    /** The size, in whole cells, of an image that has less room than half a cell for each pixel. */
    static Placement reduce(BlockShape shape, int width, int height, int columns, int rows) {
        int across = Math.max(1, Math.min(columns, 2 * rows * width / height));
        int down = Math.max(1, Math.min(rows, (columns * height + width) / (2 * width)));
        return new Placement(0, 0, across, 2 * down, 0, 1, 2);
    }

    @Override
    public void paint(IndexedImage image, Box box, @Nullable CellBuffer cover, Output out) {
        for (int row = box.top; row < box.bottom; row++) {
            int y = placement.y() + row;
            for (int column = 0; column < placement.columns(); column++) {
                int x = placement.x() + column;
                if (cover != null && !cover.isClear(x, y)) {
                    diff.skip(blocks, x, y);
                } else if (column >= box.left && column < box.right) {
                    for (int i = 0; i < dots.length; i++) {
                        dots[i] = dot(
                                image,
                                column * shape.across() + i % shape.across(),
                                row * shape.down() + i / shape.across());
                    }
                    int best = 1;
                    for (int pattern = 3; pattern < (1 << dots.length) - 1; pattern += 2) {
                        best = error(pattern) < error(best) ? pattern : best;
                    }
                    blocks.putBlock(x, y, shape.codePoint(best), mean(best), mean(~best));
                }
            }
        }
        diff.write(blocks, placement.y() + box.top, placement.y() + box.bottom, out);
    }

    @Override
    public boolean paintsOverText() {
        return false;
    }

    @Override
    public void forget(int x, int y) {
        diff.forget(x, y);
    }

    private int error(int pattern) {
        int foreground = mean(pattern);
        int background = mean(~pattern);
        int error = 0;
        for (int i = 0; i < dots.length; i++) {
            int shown = (pattern >> i & 1) != 0 ? foreground : background;
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = (shown >> shift & 0xFF) - (dots[i] >> shift & 0xFF);
                error += difference * difference;
            }
        }
        return error;
    }

    private int mean(int pattern) {
        int mean = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = 0;
            for (int i = 0; i < dots.length; i++) {
                sum += (pattern >> i & 1) * (dots[i] >> shift & 0xFF);
            }
            mean |= (sum / Integer.bitCount(pattern & ((1 << dots.length) - 1))) << shift;
        }
        return mean;
    }

    /** The mean of the pixels behind a dot, so that thin lines fade in a reduced picture and not vanish. */
    private int dot(IndexedImage image, int x, int y) {
        int across = placement.columns() * shape.across();
        int down = placement.height() * shape.down() / 2;
        int left = x * image.width() / across;
        int top = Math.min(y, down - 1) * image.height() / down;
        int right = Math.max(left + 1, (x + 1) * image.width() / across);
        int bottom = Math.max(top + 1, Math.min(y + 1, down) * image.height() / down);
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int sourceY = top; sourceY < bottom; sourceY++) {
            for (int sourceX = left; sourceX < right; sourceX++) {
                int rgb = image.rgb(sourceX, sourceY);
                red += rgb >> 16;
                green += rgb >> 8 & 0xFF;
                blue += rgb & 0xFF;
            }
        }
        int count = (right - left) * (bottom - top);
        return (red / count) << 16 | (green / count) << 8 | (blue / count);
    }
}
