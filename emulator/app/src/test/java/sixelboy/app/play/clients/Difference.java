package sixelboy.app.play.clients;

import java.util.Arrays;
import sixelboy.terminal.cells.Rect;
import sixelboy.testkit.terminal.Screenshot;

/** Where two screenshots of one screen differ. */
final class Difference {
    private final int[] inColumn;
    private final int[] inRow;
    private int contrast;

    Difference(Screenshot before, Screenshot after, Rect ignored) {
        inColumn = new int[after.width()];
        inRow = new int[after.height()];
        for (int y = 0; y < after.height(); y++) {
            for (int x = 0; x < after.width(); x++) {
                if (!ignored.contains(x, y) && !Screenshot.isClose(before.rgb(x, y), after.rgb(x, y))) {
                    inColumn[x]++;
                    inRow[y]++;
                    for (int shift = 0; shift < 24; shift += 8) {
                        int step = (before.rgb(x, y) >> shift & 0xFF) - (after.rgb(x, y) >> shift & 0xFF);
                        contrast = Math.max(contrast, Math.abs(step));
                    }
                }
            }
        }
    }

    /** The largest change of any pixel's red, green or blue. */
    int contrast() {
        return contrast;
    }

    int pixels() {
        return Arrays.stream(inRow).sum();
    }

    /** The block that has changed all over, as a picture does and text does not. */
    Rect block() {
        int[] across = longestBusyRun(inColumn);
        int[] down = longestBusyRun(inRow);
        return new Rect(across[0], down[0], across[1], down[1]);
    }

    /** Its start and length. */
    private static int[] longestBusyRun(int[] counts) {
        int busy = Arrays.stream(counts).max().orElseThrow() / 2;
        int[] longest = {0, 0};
        for (int end = 0, length = 0; end < counts.length; end++) {
            length = counts[end] > busy ? length + 1 : 0;
            longest = length > longest[1] ? new int[] {end + 1 - length, length} : longest;
        }
        return longest;
    }
}
