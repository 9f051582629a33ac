package sixelboy.app.testing.check;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import sixelboy.app.shared.Wording;
import sixelboy.codec.IndexedImage;

/** A picture of the screen, held against a reference of its size. */
public final class Comparison {
    /** When two 0xRRGGBB colours count as the same. */
    public interface Likeness {
        boolean test(int expected, int actual);
    }

    private final Reference expected;
    private final IndexedImage actual;
    private final int width;
    private final int height;
    private final boolean[] different;
    private final BitSet ignored;
    private int count;
    private int left;
    private int top;
    private int right;
    private int bottom;
    private int firstX;
    private boolean uneven;

    /** An exact comparison. */
    public Comparison(Reference expected, IndexedImage actual) {
        this(expected, actual, (one, other) -> one == other);
    }

    public Comparison(Reference expected, IndexedImage actual, Likeness likeness) {
        this(expected, actual, likeness, new BitSet());
    }

    Comparison(Reference expected, IndexedImage actual, Likeness likeness, BitSet ignored) {
        this.ignored = ignored;
        this.expected = expected;
        this.actual = actual;
        width = left = actual.width();
        height = top = actual.height();
        different = new boolean[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (ignored.get(y * width + x)) {
                    continue;
                }
                uneven |= expected.isUneven(x, y);
                if (expected.isUneven(x, y) || !likeness.test(expected.rgb(x, y), actual.rgb(x, y))) {
                    note(x, y);
                }
            }
        }
    }

    private void note(int x, int y) {
        different[y * width + x] = true;
        if (count++ == 0) {
            firstX = x;
            top = y;
        }
        left = Math.min(left, x);
        right = Math.max(right, x);
        bottom = y;
    }

    public int differingPixels() {
        return count;
    }

    /** How the pictures differ, in a sentence or three. */
    public String describe() {
        String box = Wording.count(count, "pixel") + (count == 1 ? " differs" : " differ") + ", in the "
                + (right - left + 1) + "x" + (bottom - top + 1) + " box from (" + left + "," + top + ") to (" + right
                + "," + bottom + ").";
        if (uneven) {
            return box + " The reference is enlarged, but not all its squares are of one colour: was it smoothed?";
        }
        return box + " At (" + firstX + "," + top + ") expected #" + Wording.hex(expected.rgb(firstX, top), 6)
                + ", found #" + Wording.hex(actual.rgb(firstX, top), 6) + "."
                + (recolouring().isPresent() ? " Only the palette differs: the shapes are the same." : "");
    }

    /** The reference's colour for each colour of the screen, if they correspond one to one. */
    public Optional<Map<Integer, Integer>> recolouring() {
        Map<Integer, Integer> pairs = new HashMap<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Integer earlier = ignored.get(y * width + x) ? null : pairs.put(actual.rgb(x, y), expected.rgb(x, y));
                if (earlier != null && earlier != expected.rgb(x, y)) {
                    return Optional.empty();
                }
            }
        }
        boolean oneToOne = pairs.values().stream().distinct().count() == pairs.size();
        // Two blank screens have no shapes to agree on.
        return oneToOne && pairs.size() > 1 && !uneven ? Optional.of(pairs) : Optional.empty();
    }

    /** The reference, the screen and their difference, side by side. */
    public IndexedImage sideBySide() {
        return sideBySide(Integer.MAX_VALUE);
    }

    /** The same, with narrower gaps if it would be more than {@code room} pixels wide. */
    public IndexedImage sideBySide(int room) {
        var sheet = new Sheet(width, height, room, "EXPECTED", "ACTUAL", "DIFFERENCE");
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                sheet.set(0, x, y, expected.rgb(x, y));
                sheet.set(1, x, y, actual.rgb(x, y));
                sheet.set(2, x, y, differenceColour(x, y));
            }
        }
        return sheet.image();
    }

    /** Red where the pictures differ, in a yellow frame so that a single pixel is seen, on a faint copy of the screen that is blue where it is ignored. */
    private int differenceColour(int x, int y) {
        if (different[y * width + x]) {
            return 0xFF2040;
        }
        int outside = Math.max(Math.max(left - x, x - right), Math.max(top - y, y - bottom));
        int darkest = ignored.get(y * width + x) ? 0x203870 : 0x303030;
        return outside == 2 ? 0xFFD040 : darkest + (actual.rgb(x, y) >> 13 & 7) * 0x080808;
    }
}
