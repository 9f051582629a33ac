package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.BlockPicture;
import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;

/** A picture as block characters, through a cell diff of their own. */
final class BlockSender implements ImageSender {
    private final BlockShape shape;
    private final boolean trueColour;
    private final Placement placement;
    private final CellBuffer blocks;
    private final CellDiff diff;
    private @Nullable BlockPicture picture;

    BlockSender(BlockShape finest, Placement placement, boolean trueColour) {
        // At a whole scale half blocks are exact, so finer ones could only be worse.
        shape = placement.scale() > 0 ? BlockShape.HALVES : finest;
        this.trueColour = trueColour;
        this.placement = placement;
        blocks = new CellBuffer(placement.columns(), placement.rows());
        diff = new CellDiff(placement.cells(), trueColour);
    }

    /**
     * The size, in whole cells, of an image that has less room than half a cell for each pixel. It grows no further
     * than to a dot for each row of pixels, or failing that for each column, which is far sharper than a little more.
     */
    static Placement reduce(BlockShape shape, int width, int height, int columns, int rows) {
        Placement largest = filling(width, height, columns, rows);
        int sharpRows = height / shape.down();
        return largest.rows() >= sharpRows
                ? filling(width, height, columns, sharpRows)
                : filling(width, height, Math.min(columns, width / shape.across()), rows);
    }

    private static Placement filling(int width, int height, int columns, int rows) {
        int across = Math.max(1, Math.min(columns, 2 * rows * width / height));
        int down = Math.max(1, Math.min(rows, (columns * height + width) / (2 * width)));
        return new Placement(0, 0, across, 2 * down, 0, 1, 2);
    }

    @Override
    public void paint(IndexedImage image, Box box, @Nullable CellBuffer cover, Output out) {
        if (picture == null) {
            picture = new BlockPicture(
                    shape, trueColour, image.width(), image.height(), blocks.area(), placement.height());
        }
        for (int row = box.top; row < box.bottom; row++) {
            picture.draw(image, row, box.left, box.right, blocks);
            for (int column = 0; cover != null && column < placement.columns(); column++) {
                if (!cover.isClear(placement.x() + column, placement.y() + row)) {
                    diff.skip(blocks, column, row);
                }
            }
        }
        diff.write(blocks, box.top, box.bottom, out);
    }

    @Override
    public boolean paintsOverText() {
        return false;
    }

    @Override
    public void forget(int x, int y) {
        diff.forget(x - placement.x(), y - placement.y());
    }
}
