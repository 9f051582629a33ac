package sixelboy.terminal.display;

import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.PictureEncoder;
import sixelboy.codec.SixelEncoder;
import sixelboy.terminal.cells.CellBuffer.Inset;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.session.Capabilities;
import sixelboy.terminal.session.Family;
import sixelboy.terminal.session.Family.Parts;
import sixelboy.terminal.session.Geometry;

/**
 * A terminal as something to show pictures on: what fits, and how they are best sent.
 *
 * @param graphics never {@code AUTO}
 */
record Fitting(Graphics graphics, Capabilities terminal, Geometry geometry) {
    /** Blocks may show the main picture this many times smaller, and no more. */
    private static final int MOST_REDUCTION = 4;

    /** What one more image costs a terminal, as the pixels that it could paint in that time. */
    private static final int IMAGE_COST = 5_000;

    /** For each image xterm clears a buffer as large as its window, and past this size it maps fresh memory for it. */
    private static final int XTERM_SLOW_WINDOW = 5_500_000;

    private static final int XTERM_CLEARS_FASTER = 80;

    /** A terminal with fewer has one palette for the whole screen, so that parts would recolour each other. */
    private static final int FEWEST_REGISTERS_FOR_PARTS = 64;

    /** The last row of text is given up if it costs this share of the picture's width. */
    private static final double WORTH_A_ROW = 0.1;

    private static final int SIXEL_BAND = 6;

    Rect screen() {
        return new Rect(0, 0, geometry.columns(), geometry.rows());
    }

    Arrangement arrange(int width, int height, int rowsBelow, int sideColumns, int maxScale) {
        int fewestBelow = Math.max(rowsBelow - 1, spareRows());
        Placement least = smallest(width, height);
        var smallest = new Rect(0, 0, least.columns(), least.rows() + fewestBelow);
        Placement size = fit(width, height, geometry.columns(), geometry.rows() - fewestBelow, maxScale);
        if (size == null || size.width() < least.width() || size.height() < least.height()) {
            return new Arrangement(this, Layout.tooSmall(screen(), smallest), null, width, height);
        }
        int reserved = Math.max(rowsBelow, spareRows());
        Placement withText = fit(width, height, geometry.columns(), geometry.rows() - reserved, maxScale);
        if (withText != null && withText.width() > size.width() * (1 - WORTH_A_ROW)) {
            size = withText;
        }
        size = unhalved(size, width, height, maxScale);
        Layout layout = Layout.around(screen(), size, reserved, sideColumns, smallest);
        return new Arrangement(this, layout, size.at(layout.picture()), width, height);
    }

    /** Where only the row that Sixel must spare keeps a picture from twice its size, it is squeezed by that much. */
    private Placement unhalved(Placement size, int width, int height, int maxScale) {
        if (spareRows() == 0 || needsPadding() || size.scale() != 1) {
            return size;
        }
        Placement whole = fit(width, height, geometry.columns(), geometry.rows(), maxScale);
        return whole == null || whole.scale() != 2
                ? size
                : sized(whole.width(), (geometry.rows() - spareRows()) * geometry.cellHeight(), 2);
    }

    Arrangement arrange(int width, int height, Rect corner) {
        Rect smallest = smallest(width, height).cells();
        Placement size = place(width, height, corner);
        if (size == null) {
            return new Arrangement(this, Layout.tooSmall(screen(), smallest), null, width, height);
        }
        var picture = new Rect(corner.x(), corner.y(), size.columns(), size.rows());
        return new Arrangement(
                this,
                new Layout(screen(), picture, Rect.EMPTY, Rect.EMPTY, size.scale(), smallest),
                size.at(picture),
                width,
                height);
    }

    @Nullable
    Placement place(Inset inset) {
        return place(inset.image().width(), inset.image().height(), inset.area());
    }

    /** An image in the top left corner, as large as fits in so many rows, or at least unscaled if it has pixels. */
    @Nullable
    Placement small(IndexedImage image, int rows) {
        int least = graphics.isBlocks()
                ? 0
                : smallest(image.width(), image.height()).rows();
        int room = Math.min(Math.max(rows, least), geometry.rows() - 1);
        return fit(image.width(), image.height(), geometry.columns(), room, 0);
    }

    /** The largest form of an image that fits in the middle of an area, if any does. */
    private @Nullable Placement place(int width, int height, Rect area) {
        Rect safe = area.intersect(new Rect(0, 0, geometry.columns(), geometry.rows() - spareRows()));
        Placement size = fit(width, height, safe.width(), safe.height(), 0);
        return size == null ? null : size.at(safe.centred(size.columns(), size.rows()));
    }

    /** An image unscaled, or as blocks at its smallest. */
    private Placement smallest(int width, int height) {
        return graphics.isBlocks()
                ? sized(Math.max(1, width / MOST_REDUCTION), Math.max(1, height / MOST_REDUCTION), 0)
                : sized(width, height, 1);
    }

    CellDiff newDiff() {
        return new CellDiff(geometry.columns(), geometry.rows(), terminal.trueColour());
    }

    /** @param layer tells the images on one screen apart */
    ImageSender newSender(Placement placement, int layer) {
        return switch (graphics) {
            case KITTY -> new KittySender(placement, layer, takesBoxes(), parts() == Parts.KITTY_AFTER_DELETING);
            case OCTANTS, SEXTANTS, BLOCKS -> new BlockSender(graphics.blockShape(), placement, terminal.trueColour());
            case SIXEL, AUTO -> new SixelSender(placement, terminal, takesBoxes());
        };
    }

    /** Whether part of a picture can be sent: only where that is known to be exact. */
    boolean takesBoxes() {
        boolean exact = graphics == Graphics.KITTY
                ? parts().areKitty()
                : parts().areSixel() && terminal.registers() >= FEWEST_REGISTERS_FOR_PARTS;
        return graphics.isBlocks() || (exact && geometry.cellIsKnown());
    }

    /** Whether parts must be followed by a whole picture. */
    boolean needsRepair() {
        return graphics == Graphics.SIXEL && parts() == Parts.SIXEL_THEN_WHOLE;
    }

    /** Whether an image may outlast text in its cells, so that only clearing the screen is sure to remove it. */
    boolean keepsImagesUnderText() {
        return graphics == Graphics.SIXEL && !parts().areSixel();
    }

    /** How many unchanged cells it is worth sending to have one box fewer. */
    int cellsPerBox() {
        if (graphics != Graphics.SIXEL) {
            return 0;
        }
        int cell = geometry.cellWidth() * geometry.cellHeight();
        long window = terminal.family() == Family.XTERM ? (long) geometry.columns() * geometry.rows() * cell : 0;
        return window > XTERM_SLOW_WINDOW
                ? Integer.MAX_VALUE
                : (int) (IMAGE_COST + window / XTERM_CLEARS_FASTER) / cell;
    }

    private Parts parts() {
        return terminal.family().parts();
    }

    /** tmux stretches an image to its cells, and up to 3.5 squeezes those into whole Sixel bands. */
    private boolean needsPadding() {
        return graphics == Graphics.SIXEL && terminal.family() == Family.TMUX;
    }

    /** An image's rows are a multiple of this. */
    private int rowStep() {
        int rows = 1;
        while (needsPadding() && rows * geometry.cellHeight() % SIXEL_BAND != 0) {
            rows++;
        }
        return rows;
    }

    /** A Sixel image that reaches the last row scrolls the screen. */
    private int spareRows() {
        return graphics == Graphics.SIXEL ? 1 : 0;
    }

    /** The most colours in a picture that goes as one Sixel image. Any padding takes one more. */
    int sixelColours() {
        return Math.max(2, Math.min(PictureEncoder.USUAL_COLOURS, terminal.registers()) - (needsPadding() ? 1 : 0));
    }

    /** The pixels that an image can have in so many cells. */
    Rect room(int columns, int rows) {
        Placement unscaled = sized(1, 1, 1);
        int across = columns * unscaled.cellWidth();
        int down = rows / rowStep() * rowStep() * unscaled.cellHeight();
        return graphics == Graphics.SIXEL
                ? new Rect(0, 0, Math.min(across, terminal.maxImageWidth()), Math.min(down, terminal.maxImageHeight()))
                : new Rect(0, 0, across, down);
    }

    /** The largest form of an image that fits in so many cells, if any does. A {@code maxScale} of 0 sets no limit. */
    @Nullable
    Placement fit(int width, int height, int columns, int rows, int maxScale) {
        Rect room = room(columns, rows);
        int limit = maxScale > 0 ? Math.min(maxScale, SixelEncoder.MAX_SCALE) : SixelEncoder.MAX_SCALE;
        int scale = Math.min(limit, Math.min(room.width() / width, room.height() / height));
        if (scale > 0) {
            return sized(width * scale, height * scale, scale);
        } else if (!graphics.isBlocks() || room.width() <= 0 || room.height() <= 0) {
            return null;
        }
        return BlockSender.reduce(graphics.blockShape(), width, height, columns, rows);
    }

    /** Blocks of every shape are measured in half cells, the largest square that can have any colour. */
    private Placement sized(int width, int height, int scale) {
        if (graphics.isBlocks()) {
            return new Placement(0, 0, width, height, scale, 1, 2);
        }
        int across = needsPadding() ? roundUp(width, geometry.cellWidth()) : width;
        int down = needsPadding() ? roundUp(height, rowStep() * geometry.cellHeight()) : height;
        return new Placement(0, 0, across, down, scale, geometry.cellWidth(), geometry.cellHeight());
    }

    private static int roundUp(int pixels, int step) {
        return (pixels + step - 1) / step * step;
    }
}
