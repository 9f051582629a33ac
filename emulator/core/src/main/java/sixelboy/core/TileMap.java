package sixelboy.core;

import java.util.Objects;

/** A copy of one of the two tile maps in video RAM; see {@link GameBoy#tileMap}. It does not change as the console runs. */
public final class TileMap {
    /** The number of columns, and of rows. */
    public static final int SIZE = 32;

    /** A tile's width and height, in pixels. */
    public static final int TILE_SIZE = 8;

    private static final int FIRST_MAP = 0x9800;
    private static final int TILES_FROM_8000 = 0x10;
    private static final int TILE_BYTES = 16;

    private final int address;
    private final boolean signed;
    private final byte[] tiles = new byte[SIZE * SIZE];
    private final byte[] attributes = new byte[SIZE * SIZE];

    TileMap(GameBoy console, int number) {
        address = FIRST_MAP + Objects.checkIndex(number, 2) * tiles.length;
        signed = (console.peek(TileLayer.LCDC) & TILES_FROM_8000) == 0;
        console.readMemory(0, address, tiles, 0, tiles.length);
        if (console.machine.ppu.isCgbMode()) {
            console.readMemory(1, address, attributes, 0, attributes.length);
        }
    }

    static int addressOfTile(int tile) {
        return 0x8000 + tile * TILE_BYTES;
    }

    /** {@return where the map begins: $9800 or $9C00} */
    public int address() {
        return address;
    }

    /**
     * {@return an entry's tile number, from 0 to 255}
     *
     * @param column from 0 to 31
     * @param row from 0 to 31
     */
    public int tile(int column, int row) {
        return tiles[index(column, row)] & 0xFF;
    }

    /**
     * {@return where the pixels of an entry's tile begin in video RAM, by the addressing that LCDC had chosen}
     *
     * @param column from 0 to 31
     * @param row from 0 to 31
     */
    public int tileAddress(int column, int row) {
        int tile = tile(column, row);
        return addressOfTile(signed ? 0x100 + (byte) tile : tile);
    }

    /**
     * {@return an entry's flips, priority, palette and bank in a colour game, and 0 in any other}
     *
     * @param column from 0 to 31
     * @param row from 0 to 31
     */
    public int attributes(int column, int row) {
        return attributes[index(column, row)] & 0xFF;
    }

    private static int index(int column, int row) {
        return Objects.checkIndex(row, SIZE) * SIZE + Objects.checkIndex(column, SIZE);
    }
}
