package sixelboy.core.video;

/**
 * The damage that a DMG does to OAM when the CPU addresses it during the scan. Two or more rows are open at once: one
 * is copied over the others, and in one word their bits fight. The patterns are those of docboy's oam_bug ROMs.
 */
final class OamBug {
    /** Where the scan is in the M-cycle after it has read the last row. */
    static final int PAST_LAST_ROW = 20;

    private static final int ROW = 8;
    private static final int WORD = 2;
    private static final int THIRD_WORD = 2 * WORD;
    private static final int FOURTH_WORD = 3 * WORD;
    private static final int LAST_ROW_START = Oam.SIZE - ROW;

    private OamBug() {}

    /** Whether the scan is between two rows, where any address in OAM does the same damage. */
    static boolean isBetweenRows(int row) {
        return row > 0 && row < PAST_LAST_ROW;
    }

    /** A write, or an address with no access. */
    static void onAddress(Oam oam, int row) {
        if (!isBetweenRows(row)) {
            return;
        }
        int start = row * ROW;
        int first = majority(oam.word(start), oam.word(start - ROW), oam.word(start - ROW + THIRD_WORD));
        copyRow(oam, start - ROW, start);
        oam.setWord(start, first);
    }

    /** At either end of the scan a write gets through, and its own row meets the scan's. Call in place of the write. */
    static void write(Oam oam, int row, int offset, int value) {
        if (row == 0 && offset < Oam.SIZE) {
            writeAtFirstRow(oam, offset, value);
        } else if (row == PAST_LAST_ROW && offset < Oam.SIZE) {
            writePastLastRow(oam, offset, value);
        } else {
            oam.write(offset, value);
        }
    }

    private static void writeAtFirstRow(Oam oam, int offset, int value) {
        int start = offset & -ROW;
        oam.set(offset, value);
        oam.setWord(start, majority(oam.word(0), oam.word(start), oam.word(offset & -WORD)));
        if (isInFourthWord(offset)) {
            oam.set(offset, value | oam.get(offset % ROW));
        }
        copyRow(oam, start, 0);
    }

    private static void writePastLastRow(Oam oam, int offset, int value) {
        int fought = fightLastRow(oam, offset & -WORD);
        copyRow(oam, LAST_ROW_START, offset & -ROW);
        if (isInFourthWord(offset)) {
            oam.set(offset - WORD, majority(oam.get(offset - WORD), oam.get(offset), value));
        }
        oam.setWord(offset & -WORD, fought);
        oam.set(offset, value);
    }

    static void onRead(Oam oam, int row, int offset) {
        int start = offset & -ROW;
        int word = offset & -WORD;
        if (isBetweenRows(row)) {
            readBetweenRows(oam, row);
        } else if (row == 0 && offset < Oam.SIZE) {
            // No ROM that was run has this case. It is taken to go as between an even row and an odd one.
            oam.setWord(start, oam.word(start) | (oam.word(0) & oam.word(word)));
            copyRow(oam, start, 0);
        } else if (row == PAST_LAST_ROW && offset < Oam.SIZE) {
            int inLastRow = LAST_ROW_START + word % ROW;
            oam.setWord(inLastRow, fightLastRow(oam, word) | (isInFourthWord(word) ? oam.word(inLastRow) : 0));
            copyRow(oam, LAST_ROW_START, start);
        }
    }

    private static int fightLastRow(Oam oam, int word) {
        return majority(oam.word(word), oam.word(LAST_ROW_START + word % ROW), oam.word(LAST_ROW_START + THIRD_WORD));
    }

    /** In that word the scan's row does not lose a set bit. */
    private static boolean isInFourthWord(int offset) {
        return offset % ROW >= FOURTH_WORD;
    }

    /** The row that the scan leaves goes to the next, and to those whose numbers show while the carry ripples. */
    private static void readBetweenRows(Oam oam, int row) {
        int start = row * ROW;
        int left = start - ROW;
        int farthest = Math.min(Integer.lowestOneBit(row), 4);
        int all = oam.word(start) & oam.word(left + THIRD_WORD);
        int any = farthest == 1 ? 0xFFFF : oam.word(start) | oam.word(left + THIRD_WORD);
        for (int back = 2; back <= farthest; back *= 2) {
            all &= oam.word(start - back * ROW);
            any |= oam.word(start - back * ROW);
        }
        oam.setWord(left, (oam.word(left) & any) | all);
        copyRow(oam, left, start);
        for (int back = 2; back <= farthest; back *= 2) {
            copyRow(oam, left, start - back * ROW);
        }
        if (row == 16) {
            copyRow(oam, left, 0);
        }
    }

    private static int majority(int a, int b, int c) {
        return (a & b) | (a & c) | (b & c);
    }

    private static void copyRow(Oam oam, int from, int to) {
        for (int at = 0; at < ROW; at += WORD) {
            oam.setWord(to + at, oam.word(from + at));
        }
    }
}
