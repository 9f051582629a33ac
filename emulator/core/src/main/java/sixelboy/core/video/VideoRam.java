package sixelboy.core.video;

import java.util.Arrays;
import sixelboy.core.base.Memory;
import sixelboy.core.base.StateStream;

/** Both banks of video RAM, with a note of when each page, tile and map cell last changed. Offsets span both banks. */
final class VideoRam implements DmaSource {
    static final int BANK_SIZE = 0x2000;
    static final int FIRST_MAP = 0x1800;
    static final int MAP_SIZE = 0x400;
    private static final int TILE_SHIFT = 4;
    private static final int PAGE_SHIFT = 8;

    private final byte[] memory;
    private final long[] tileChanges = new long[(2 * BANK_SIZE) >> TILE_SHIFT];
    private final long[] cellChanges = new long[2 * MAP_SIZE];

    private final long[] pageChanges = new long[Long.SIZE];

    /** Counts changes. The arrays hold its value at each item's last change. */
    private long changes;

    /** The bank that the CPU and DMA see. */
    int bank;

    VideoRam(byte[] memory) {
        this.memory = memory;
    }

    /** The offset of a background or window tile. */
    static int tileOffset(int tile, int attributes, boolean lowTiles) {
        int bank = (attributes & Pixels.BANK_ATTRIBUTE) != 0 ? BANK_SIZE : 0;
        return bank + ((lowTiles ? tile : 0x100 + (byte) tile) << TILE_SHIFT);
    }

    /** The offset of a row's low byte within a tile or object of this height. */
    static int rowOffset(int row, int attributes, int height) {
        return 2 * (((attributes & Pixels.FLIP_Y_ATTRIBUTE) != 0 ? ~row : row) & (height - 1));
    }

    int read(int offset) {
        return memory[Memory.VIDEO_RAM + offset] & 0xFF;
    }

    /** The offset of an address in one bank. */
    static int offset(int bank, int address) {
        return (bank & 1) * BANK_SIZE + (address & (BANK_SIZE - 1));
    }

    @Override
    public void read(int address, byte[] into, int at, int length) {
        System.arraycopy(memory, Memory.VIDEO_RAM + offset(bank, address), into, at, length);
    }

    void write(int offset, int value) {
        if (read(offset) == value) {
            return;
        }
        memory[Memory.VIDEO_RAM + offset] = (byte) value;
        pageChanges[offset >> PAGE_SHIFT] = ++changes;
        int cell = (offset & (BANK_SIZE - 1)) - FIRST_MAP;
        if (cell < 0) {
            tileChanges[offset >> TILE_SHIFT] = changes;
        } else {
            cellChanges[cell] = changes;
        }
    }

    long changes() {
        return changes;
    }

    /** A bit for the 256 bytes around an offset. */
    static long page(int offset) {
        return 1L << (offset >> PAGE_SHIFT);
    }

    boolean hasAnyChanged(long pages, long since) {
        for (long left = pages; left != 0; left &= left - 1) {
            if (pageChanges[Long.numberOfTrailingZeros(left)] > since) {
                return true;
            }
        }
        return false;
    }

    /** When a cell of the maps, or the tile that it shows, last changed. */
    long lastChange(int cell, int tileOffset) {
        return Math.max(cellChanges[cell], tileChanges[tileOffset >> TILE_SHIFT]);
    }

    void markAllChanged() {
        Arrays.fill(cellChanges, ++changes);
        Arrays.fill(pageChanges, changes);
    }

    void transfer(StateStream state) {
        state.bytes(memory, Memory.VIDEO_RAM, 2 * BANK_SIZE);
        if (state.isLoading()) {
            markAllChanged();
        }
    }
}
