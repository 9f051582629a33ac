package sixelboy.core.sgb;

import java.util.Arrays;
import sixelboy.core.base.StateStream;

/** Which of the four palettes colours each 8x8 cell of the screen, and the commands that say so. */
final class Attributes {
    static final int COLUMNS = 20;
    static final int ROWS = 18;

    private static final int FILES = 45;
    private static final int CELLS_IN_BYTE = 4;
    private static final int FILE_BYTES = COLUMNS * ROWS / CELLS_IN_BYTE;
    private static final int COORDINATE = 0x1F;

    // The parts of a block, in the order of their bits and palettes.
    private static final int INSIDE = 0;
    private static final int EDGE = 1;
    private static final int OUTSIDE = 2;
    private static final int BLOCK_BYTES = 6;

    final byte[] cells = new byte[COLUMNS * ROWS];

    /** Whole screens of attributes that a game has sent in advance. */
    final byte[] files = new byte[FILES * FILE_BYTES];

    void powerOn() {
        Arrays.fill(cells, (byte) 0);
        Arrays.fill(files, (byte) 0);
    }

    int paletteAt(int column, int row) {
        return cells[row * COLUMNS + column] & 3;
    }

    /** ATTR_BLK. */
    void setBlocks(PacketReceiver command) {
        int end = Math.min(2 + command.u8(1) * BLOCK_BYTES, command.length());
        for (int at = 2; at + BLOCK_BYTES <= end; at += BLOCK_BYTES) {
            setBlock(command, at);
        }
    }

    private void setBlock(PacketReceiver command, int at) {
        int parts = command.u8(at) & 7;
        int palettes = command.u8(at + 1);
        int left = command.u8(at + 2) & COORDINATE;
        int top = command.u8(at + 3) & COORDINATE;
        int right = command.u8(at + 4) & COORDINATE;
        int bottom = command.u8(at + 5) & COORDINATE;
        // The edge goes with the inside or the outside, if that is all that is named.
        int edge = parts == 1 << INSIDE ? INSIDE : parts == 1 << OUTSIDE ? OUTSIDE : EDGE;
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                int depth = Math.min(Math.min(column - left, right - column), Math.min(row - top, bottom - row));
                int part = depth > 0 ? INSIDE : depth < 0 ? OUTSIDE : edge;
                if ((parts & 1 << part) != 0) {
                    set(column, row, palettes >> (2 * part));
                }
            }
        }
    }

    /** ATTR_LIN. */
    void setLines(PacketReceiver command) {
        for (int at = 2; at < Math.min(2 + command.u8(1), command.length()); at++) {
            int line = command.u8(at);
            boolean isRow = (line & 0x80) != 0;
            for (int along = 0; along < COLUMNS; along++) {
                set(isRow ? along : line & COORDINATE, isRow ? line & COORDINATE : along, line >> 5);
            }
        }
    }

    /** ATTR_DIV. */
    void divide(PacketReceiver command) {
        int palettes = command.u8(1);
        boolean byRow = (palettes & 0x40) != 0;
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                int beyond = (byRow ? row : column) - (command.u8(2) & COORDINATE);
                set(column, row, palettes >> (beyond > 0 ? 0 : beyond < 0 ? 2 : 4));
            }
        }
    }

    /** ATTR_CHR. */
    void setCells(PacketReceiver command) {
        int column = command.u8(1);
        int row = command.u8(2);
        if (column >= COLUMNS || row >= ROWS) {
            return;
        }
        int count = Math.min(command.u16(3), (command.length() - 6) * CELLS_IN_BYTE);
        boolean downwards = command.u8(5) != 0;
        for (int i = 0; i < count; i++) {
            int palette = unpack(command.u8(6 + i / CELLS_IN_BYTE), i);
            if (downwards) {
                set(column + (row + i) / ROWS, (row + i) % ROWS, palette);
            } else {
                set((column + i) % COLUMNS, row + (column + i) / COLUMNS, palette);
            }
        }
    }

    void useFile(int file) {
        for (int i = 0; i < cells.length && file < FILES; i++) {
            cells[i] = (byte) unpack(files[file * FILE_BYTES + i / CELLS_IN_BYTE], i);
        }
    }

    /** A byte holds four cells, the first in its high bits. */
    private static int unpack(int packed, int cell) {
        return packed >> (6 - 2 * (cell % CELLS_IN_BYTE)) & 3;
    }

    private void set(int column, int row, int palette) {
        if (column < COLUMNS && row < ROWS) {
            cells[row * COLUMNS + column] = (byte) (palette & 3);
        }
    }

    void transfer(StateStream state) {
        state.bytes(cells);
        state.bytes(files);
    }
}
