package sixelboy.terminal.display;

import java.util.Arrays;
import sixelboy.codec.IndexedImage;

/** The cells of a picture that are out of date on the screen, as one span for each row. */
final class Damage {
    private final Placement placement;
    private final int[] left;

    /** Exclusive; 0 in a row with no damage. */
    private final int[] right;

    Damage(Placement placement) {
        this.placement = placement;
        left = new int[placement.rows()];
        right = new int[placement.rows()];
    }

    void add(int row, int from, int to) {
        left[row] = right[row] == 0 ? from : Math.min(left[row], from);
        right[row] = Math.max(right[row], to);
    }

    void addAll() {
        Arrays.fill(left, 0);
        Arrays.fill(right, placement.columns());
    }

    /** Adds the cells that show a pixel whose colour differs between two frames. */
    void addDifference(IndexedImage before, IndexedImage after) {
        int across = after.width() * placement.cellWidth();
        int down = after.height() * placement.cellHeight();
        for (int y = 0; y < after.height(); y++) {
            int first = after.firstDifference(before, y);
            if (first >= 0) {
                int from = first * placement.width() / across;
                int to = ((after.lastDifference(before, y) + 1) * placement.width() + across - 1) / across;
                for (int row = y * placement.height() / down; row * down < (y + 1) * placement.height(); row++) {
                    add(row, from, to);
                }
            }
        }
    }

    void copyFrom(Damage other) {
        System.arraycopy(other.left, 0, left, 0, left.length);
        System.arraycopy(other.right, 0, right, 0, right.length);
    }

    /** The first damaged row from this one down, or -1. */
    int firstRow(int from) {
        for (int row = from; row < right.length; row++) {
            if (right[row] > 0) {
                return row;
            }
        }
        return -1;
    }

    int left(int row) {
        return left[row];
    }

    int right(int row) {
        return right[row];
    }

    int cellCount() {
        int count = 0;
        for (int row = 0; row < right.length; row++) {
            count += right[row] == 0 ? 0 : right[row] - left[row];
        }
        return count;
    }

    /**
     * Takes out the box that starts at a damaged row. It grows downwards while that adds fewer undamaged cells than
     * another box would cost.
     */
    void takeBox(int top, int maxRows, int cellsPerBox, Box box) {
        box.set(left[top], top, right[top], top + 1);
        for (int row = firstRow(top + 1); row >= 0 && row - top < maxRows; row = firstRow(row + 1)) {
            int joinedLeft = Math.min(box.left, left[row]);
            int joinedRight = Math.max(box.right, right[row]);
            int waste = (joinedRight - joinedLeft) * (row + 1 - top) - box.area() - (right[row] - left[row]);
            if (waste > cellsPerBox) {
                break;
            }
            box.set(joinedLeft, top, joinedRight, row + 1);
        }
        Arrays.fill(right, top, box.bottom, 0);
    }
}
