package sixelboy.terminal.display;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.Region;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;

/**
 * The moving picture on the screen: which of it is out of date, and how to send that.
 *
 * <p>A change is sent in one sweep from top to bottom. Where the link is too slow for that, a sweep goes out in strips,
 * each cut from the newest frame of its moment: the picture tears, but is half as old.
 */
final class PictureLayer {
    /** A change in more than this share of the cells is sent as the whole picture, which also saves a repair. */
    private static final double NEARLY_ALL = 0.85;

    /** More strips would each be fresher, but their palettes and part-filled bands make the sweep longer. */
    private static final int STRIPS = 7;

    private final Placement placement;
    private final Lens lens;
    private final ImageSender sender;
    private final boolean takesBoxes;
    private final int cellsPerBox;
    private final Damage damage;
    private final Damage damageBefore;
    private final Box box = new Box();

    /** The cells that are not wholly of a still margin. */
    private final Box moving = new Box();

    private @Nullable IndexedImage image;
    /** What the lens makes of the image; null until it is needed. */
    private @Nullable IndexedImage seen;

    private boolean patched;

    /** Whether text covers some of the picture, and painting wipes it. */
    private boolean hidesText;

    /** The row at which the sweep goes on; 0 between sweeps. */
    private int sweepRow;

    private int sweepBytes;
    private int lastSweepBytes;
    private int movingBytes;

    PictureLayer(Arrangement arrangement, Placement placement) {
        Fitting fitting = arrangement.fitting();
        this.placement = placement;
        lens = new Lens(arrangement, placement);
        sender = fitting.newSender(lens.placement(), 0);
        takesBoxes = fitting.takesBoxes();
        cellsPerBox = fitting.cellsPerBox();
        damage = new Damage(placement);
        damageBefore = new Damage(placement);
        Region part = arrangement.moving();
        int across = arrangement.frameWidth() * placement.cellWidth();
        int down = arrangement.frameHeight() * placement.cellHeight();
        moving.set(
                part.x() * placement.width() / across,
                part.y() * placement.height() / down,
                ((part.x() + part.width()) * placement.width() + across - 1) / across,
                ((part.y() + part.height()) * placement.height() + down - 1) / down);
    }

    /** The frame is kept, not copied, so it must stay as it is until the next has been shown. */
    void show(IndexedImage frame) {
        if (image == null) {
            damage.addAll();
        } else {
            damage.addDifference(image, frame);
        }
        image = frame;
        seen = null;
    }

    /** Gives up the last frame, and paints nothing until the next. */
    void letGo() {
        image = null;
        patched = false;
        sweepRow = 0;
    }

    /** Notes the cells that text is about to cover or lay bare. */
    void expect(CellBuffer overlay, CellDiff text) {
        if (lens.fade(overlay.fadesPicture())) {
            seen = null;
            damage.addAll();
        }
        hidesText = false;
        for (int row = 0; row < placement.rows(); row++) {
            int y = placement.y() + row;
            for (int column = 0; column < placement.columns(); column++) {
                int x = placement.x() + column;
                boolean clear = overlay.isClear(x, y);
                hidesText |= !clear && sender.paintsOverText();
                if (clear != text.isClear(x, y) && (clear || !sender.paintsOverText())) {
                    sender.forget(x, y);
                    damage.add(row, column, column + 1);
                }
            }
        }
    }

    /** Notes that the screen shows none of it. */
    void forget() {
        damage.addAll();
    }

    boolean isDamaged() {
        return image != null && damage.firstRow(0) >= 0;
    }

    boolean isMidSweep() {
        return sweepRow > 0;
    }

    boolean hasMargin() {
        return moving.area() < placement.columns() * placement.rows();
    }

    /** Whether parts have been sent since all that moves was last sent in one piece. */
    boolean isPatched() {
        return patched;
    }

    /** The size of that piece. */
    int movingBytes() {
        return movingBytes;
    }

    /**
     * Writes the next sweep, or the next strips of one.
     *
     * @param sweepLimit the most bytes that a sweep may take to go in one piece
     * @param stripLimit about how many bytes to send otherwise
     * @return whether text may have been painted over, and must be written again
     */
    boolean paint(CellBuffer overlay, CellDiff text, int sweepLimit, int stripLimit, Output out) {
        if (!takesBoxes) {
            paintWhole(overlay, text, out);
        } else if (isMidSweep() || lastSweepBytes > sweepLimit || !paintSweep(overlay, text, sweepLimit, out)) {
            paintStrips(overlay, text, stripLimit, out);
        }
        return hidesText;
    }

    private void paintWhole(CellBuffer overlay, CellDiff text, Output out) {
        damage.addAll();
        paintMoving(overlay, text, out);
    }

    /** Writes all that moves, and any other damage, as one image. */
    void paintMoving(CellBuffer overlay, CellDiff text, Output out) {
        int start = out.size();
        for (int row = moving.top; row < moving.bottom; row++) {
            damage.add(row, moving.left, moving.right);
        }
        damage.takeBox(damage.firstRow(0), Integer.MAX_VALUE, Integer.MAX_VALUE, box);
        paintBox(overlay, text, out);
        movingBytes = out.size() - start;
        sweepRow = 0;
        sweepBytes = 0;
    }

    void erase(Output out) {
        sender.erase(out);
    }

    /** Writes a whole sweep, unless it turns out larger than the limit: then it writes nothing. */
    private boolean paintSweep(CellBuffer overlay, CellDiff text, int limit, Output out) {
        int start = out.size();
        damageBefore.copyFrom(damage);
        if (sender.paintsOverText() && damage.cellCount() > NEARLY_ALL * placement.columns() * placement.rows()) {
            paintWhole(overlay, text, out);
        }
        for (int row = damage.firstRow(0); row >= 0; row = damage.firstRow(box.bottom)) {
            damage.takeBox(row, Integer.MAX_VALUE, cellsPerBox, box);
            paintBox(overlay, text, out);
        }
        lastSweepBytes = out.size() - start;
        if (lastSweepBytes <= limit) {
            return true;
        }
        out.truncate(start);
        damage.copyFrom(damageBefore);
        for (int row = damage.firstRow(0); row >= 0; row = damage.firstRow(row + 1)) {
            for (int column = damage.left(row); column < damage.right(row); column++) {
                sender.forget(placement.x() + column, placement.y() + row);
            }
        }
        return false;
    }

    private void paintStrips(CellBuffer overlay, CellDiff text, int limit, Output out) {
        int start = out.size();
        int row = damage.firstRow(sweepRow);
        for (; row >= 0 && out.size() - start < limit; row = damage.firstRow(box.bottom)) {
            damage.takeBox(row, Math.max(1, placement.rows() / STRIPS), cellsPerBox, box);
            paintBox(overlay, text, out);
        }
        sweepBytes += out.size() - start;
        sweepRow = Math.max(0, row);
        if (!isMidSweep()) {
            lastSweepBytes = sweepBytes;
            sweepBytes = 0;
        }
    }

    private void paintBox(CellBuffer overlay, CellDiff text, Output out) {
        if (seen == null) {
            seen = lens.imageOf(Objects.requireNonNull(image));
        }
        sender.paint(seen, box, overlay, out);
        patched = !box.contains(moving);
        if (!hidesText) {
            return;
        }
        for (int y = placement.y() + box.top; y < placement.y() + box.bottom; y++) {
            for (int x = placement.x() + box.left; x < placement.x() + box.right; x++) {
                if (!overlay.isClear(x, y)) {
                    text.forget(x, y);
                }
            }
        }
    }
}
