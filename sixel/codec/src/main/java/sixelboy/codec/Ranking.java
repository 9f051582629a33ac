package sixelboy.codec;

import java.util.Arrays;

/** Gives the registers with the fewest digits to the busiest colours. In a photograph, half of the bytes select one. */
final class Ranking {
    /** The registers of one or two digits. */
    private static final int SHORT_REGISTERS = 100;

    private static final int ROWS_SAMPLED = 32;

    private int[] starts = new int[0];

    /** Defines the busiest colours, the very busiest first. */
    void defineBusiest(IndexedImage image, SixelWriter out) {
        int colours = image.colourCount();
        if (starts.length <= colours) {
            starts = new int[2 * colours + 1];
        }
        Arrays.fill(starts, 0);
        for (int y = 0; y < image.height(); y += Math.max(Band.HEIGHT + 1, image.height() / ROWS_SAMPLED)) {
            countStarts(image, y * image.width());
        }
        for (int register = 0; register < SHORT_REGISTERS; register++) {
            int busiest = 0;
            for (int index = 1; index < colours; index++) {
                busiest = starts[index] > starts[busiest] ? index : busiest;
            }
            if (busiest == colours || starts[busiest] == 0) {
                return;
            }
            starts[busiest] = 0;
            out.define(busiest);
        }
    }

    private void countStarts(IndexedImage image, int start) {
        int before = -1;
        for (int at = start; at < start + image.width(); at++) {
            int index = image.indexAt(at);
            starts[index] += Math.min(1, Math.abs(index - before));
            before = index;
        }
    }
}
