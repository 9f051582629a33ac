package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.cells.Rect;

/** Two pixels to a cell, as coloured half blocks, through a cell diff of their own. */
final class BlockSender implements ImageSender {
    private final Placement placement;
    private final CellBuffer blocks;
    private final CellDiff diff;

    BlockSender(Placement placement, Rect screen, CellDiff diff) {
        this.placement = placement;
        this.diff = diff;
        blocks = new CellBuffer(screen.width(), screen.height());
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
                    int lower = Math.min(2 * row + 1, placement.height() - 1);
                    blocks.putPixels(x, y, pixel(image, column, 2 * row), pixel(image, column, lower));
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

    /** The mean of the source pixels behind one of ours, so that thin lines fade in a reduced picture and not vanish. */
    private int pixel(IndexedImage image, int x, int y) {
        int left = x * image.width() / placement.width();
        int top = y * image.height() / placement.height();
        int right = Math.max(left + 1, (x + 1) * image.width() / placement.width());
        int bottom = Math.max(top + 1, (y + 1) * image.height() / placement.height());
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
