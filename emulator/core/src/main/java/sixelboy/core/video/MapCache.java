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
    private final long[] rowChangedAt = new long[CELLS];
    private final long[] rowPages = new long[CELLS];
    private final boolean[] rowHasPriority = new boolean[CELLS];

    MapCache(VideoRam vram, DrawRegisters registers, int map, boolean lowTiles) {
        this.vram = vram;
        this.registers = registers;
        this.firstCell = map * VideoRam.MAP_SIZE;
        this.lowTiles = lowTiles;
        Arrays.fill(rowDrawnAt, -1);
        Arrays.fill(rowPages, -1);
    }

    /** Brings a line of the map up to date, and returns video RAM's count at the last change to its row of cells. */
    long update(int y) {
        int row = y >> 3;
        if (rowDrawnAt[row] != vram.changes()) {
            if (vram.hasAnyChanged(rowPages[row], rowDrawnAt[row])) {
                refresh(row);
            }
            rowDrawnAt[row] = vram.changes();
        }
        return rowChangedAt[row];
    }

    /** Copies from a line that is up to date, wrapping round. Returns whether any pixel may have {@link Pixels#PRIORITY}. */
    boolean copy(int x, int y, int width, byte[] target, int at) {
        int beforeEdge = Math.min(width, SIZE - x);
        System.arraycopy(pixels, y * SIZE + x, target, at, beforeEdge);
        if (beforeEdge < width) {
            System.arraycopy(pixels, y * SIZE, target, at + beforeEdge, width - beforeEdge);
        }
        return rowHasPriority[y >> 3];
    }

    /** One cell's pixels in a line that is up to date. The column wraps round. */
    long tileRow(int column, int y) {
        return Pixels.load(pixels, y * SIZE + 8 * (column & (CELLS - 1)));
    }

    private void refresh(int row) {
        long drawnAt = rowDrawnAt[row];
        int allAttributes = 0;
        int cells = VideoRam.FIRST_MAP + firstCell + row * CELLS;
        long pages = VideoRam.page(cells) | VideoRam.page(VideoRam.BANK_SIZE + cells);
        for (int column = 0; column < CELLS; column++) {
            int cell = firstCell + row * CELLS + column;
            int attributes = registers.cgbMode ? vram.read(VideoRam.BANK_SIZE + VideoRam.FIRST_MAP + cell) : 0;
            int tile = VideoRam.tileOffset(vram.read(VideoRam.FIRST_MAP + cell), attributes, lowTiles);
            allAttributes |= attributes;
            pages |= VideoRam.page(tile);
            if (vram.lastChange(cell, tile) > drawnAt) {
                drawCell(8 * (row * SIZE + column), tile, attributes);
                rowChangedAt[row] = vram.changes();
            }
        }
        rowPages[row] = pages;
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
