package sixelboy.core.video;

import java.util.Arrays;

/**
 * One tile map, with one way of numbering tiles, kept drawn as 256x256 pixels. However it is scrolled, a line of it is
 * then a copy. Only cells that have changed are drawn again, when a line needs them.
 */
final class MapCache {
    private static final int SIZE = 256;
    private static final int CELLS = SIZE / 8;

    private final VideoRam vram;
    private final DrawRegisters registers;
    private final int firstCell;
    private final boolean lowTiles;
    private final byte[] pixels = new byte[SIZE * SIZE];
    private final long[] rowDrawnAt = new long[CELLS];
    private final boolean[] rowHasPriority = new boolean[CELLS];

    MapCache(VideoRam vram, DrawRegisters registers, int map, boolean lowTiles) {
        this.vram = vram;
        this.registers = registers;
        this.firstCell = map * VideoRam.MAP_SIZE;
        this.lowTiles = lowTiles;
        Arrays.fill(rowDrawnAt, -1);
    }

    /** Copies pixels from (x, y) on, wrapping round. Returns whether any may have {@link Pixels#PRIORITY}. */
    boolean copy(int x, int y, byte[] target, int at, int length) {
        int row = y >> 3;
        if (rowDrawnAt[row] != vram.changes()) {
            refresh(row);
        }
        int beforeEdge = Math.min(length, SIZE - x);
        System.arraycopy(pixels, y * SIZE + x, target, at, beforeEdge);
        if (beforeEdge < length) {
            System.arraycopy(pixels, y * SIZE, target, at + beforeEdge, length - beforeEdge);
        }
        return rowHasPriority[row];
    }

    private void refresh(int row) {
        long drawnAt = rowDrawnAt[row];
        int allAttributes = 0;
        for (int column = 0; column < CELLS; column++) {
            int cell = firstCell + row * CELLS + column;
            int attributes = registers.cgbMode ? vram.read(VideoRam.BANK_SIZE + VideoRam.FIRST_MAP + cell) : 0;
            int tile = VideoRam.tileOffset(vram.read(VideoRam.FIRST_MAP + cell), attributes, lowTiles);
            allAttributes |= attributes;
            if (vram.lastChange(cell, tile) > drawnAt) {
                drawCell(8 * (row * SIZE + column), tile, attributes);
            }
        }
        rowDrawnAt[row] = vram.changes();
        rowHasPriority[row] = (allAttributes & Pixels.PRIORITY) != 0;
    }

    private void drawCell(int at, int tile, int attributes) {
        for (int y = 0; y < 8; y++) {
            int offset = tile + VideoRam.rowOffset(y, attributes, 8);
            Pixels.store(
                    pixels, at + y * SIZE, Pixels.ofBackground(vram.read(offset), vram.read(offset + 1), attributes));
        }
    }
}
