package sixelboy.core.video;

/** The damage that a DMG does to OAM when the CPU addresses it during the scan (Pan Docs, "OAM Corruption Bug"). */
final class OamBug {
    private static final int ROW = 8;
    private static final int LAST_ROW = Oam.SIZE / ROW - 1;

    private OamBug() {}

    static void onWrite(Oam oam, int row) {
        corrupt(oam, row, true);
    }

    static void onRead(Oam oam, int row) {
        corrupt(oam, row, false);
    }

    /** What comes before {@link #onRead} when the address register counts in the same cycle. */
    static void onSteppingRead(Oam oam, int row) {
        if (row < 4 || row >= LAST_ROW) {
            return;
        }
        int above = (row - 1) * ROW;
        for (int at = above; at < above + 2; at++) {
            int twoAbove = oam.get(at - ROW);
            int current = oam.get(at + ROW);
            int thirdWord = oam.get(at + 4);
            oam.set(at, (oam.get(at) & (twoAbove | current | thirdWord)) | (twoAbove & current & thirdWord));
        }
        for (int at = above; at < above + ROW; at++) {
            oam.set(at - ROW, oam.get(at));
            oam.set(at + ROW, oam.get(at));
        }
    }

    private static void corrupt(Oam oam, int row, boolean writing) {
        if (row < 1) {
            return;
        }
        for (int at = row * ROW; at < (row + 1) * ROW; at++) {
            int value = oam.get(at - ROW);
            if (at % ROW < 2) {
                int own = oam.get(at);
                int thirdWord = oam.get(at - ROW + 4);
                value = (writing ? value & (own | thirdWord) : value) | (own & thirdWord);
            }
            oam.set(at, value);
        }
    }
}
