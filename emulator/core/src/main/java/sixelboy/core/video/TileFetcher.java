package sixelboy.core.video;

import sixelboy.core.base.Chipset;
import sixelboy.core.base.StateStream;

/** The background and window fetcher, a dot at a time, and the queue of up to 8 pixels that it fills. */
final class TileFetcher {
    // Each byte takes two dots. A CGB holds the address from the first; a DMG's follows the registers into the second.
    private static final int MAP_ADDRESS = 0;
    private static final int MAP_DATA = 1;
    private static final int LOW_ADDRESS = 2;
    private static final int LOW_DATA = 3;
    private static final int HIGH_ADDRESS = 4;
    private static final int HIGH_DATA = 5;
    private static final int FETCHED = 6;

    private final Chipset chipset;
    private final Beam beam;
    private final DrawRegisters registers;
    private final Window window;
    private final VideoRam vram;

    private int step;
    private boolean inWindow;
    private int windowColumn;
    private int address;
    private boolean addressedLowTiles;
    private int ahead;
    private int mapY;
    private int column;
    private int tile;
    private int attributes;
    private int low;
    private int high;
    private long queue;
    private int queued;

    /** A byte that lingers on the CGB's video bus, and is read when a fetch misfires. */
    private int lingering;

    private int lastByte;

    TileFetcher(Chipset chipset, Beam beam, DrawRegisters registers, Window window, VideoRam vram) {
        this.chipset = chipset;
        this.beam = beam;
        this.registers = registers;
        this.window = window;
        this.vram = vram;
    }

    /** A line starts with 8 pixels of junk queued. */
    void reset() {
        step = MAP_ADDRESS;
        inWindow = false;
        addressedLowTiles = false;
        windowColumn = address = ahead = mapY = tile = attributes = low = high = 0;
        queue = 0;
        queued = 8;
        lastByte = lingering;
    }

    boolean isInWindow() {
        return inWindow;
    }

    void continueWindow(int column) {
        inWindow = true;
        windowColumn = column;
    }

    void startWindow() {
        continueWindow(0);
        step = MAP_ADDRESS;
        queued = 0;
    }

    boolean isEmpty() {
        return queued == 0;
    }

    boolean isFetched() {
        return step == FETCHED;
    }

    boolean isAtTileStart() {
        return step == MAP_ADDRESS && queued == 8;
    }

    /** An object's fetch can start alongside the last dot of this one. */
    boolean canYield() {
        return step >= HIGH_DATA && queued > 0;
    }

    /** With pixels queued: the dots before {@link #canYield}. */
    int dotsToYield() {
        return Math.max(0, HIGH_DATA - step);
    }

    void leaveOnBus(int value) {
        lingering = lastByte = value;
    }

    /** Clearing LCDC's bit 4 leaves the byte that was last read. */
    void leaveLowTiles() {
        if (registers.cgb) {
            lingering = lastByte;
        }
    }

    /** They are the low bytes of the result. */
    long takePixels(int count) {
        long pixels = queue;
        queue = Pixels.drop(queue, count);
        queued = Math.max(0, queued - count);
        return pixels;
    }

    int queued() {
        return queued;
    }

    /** The place in the map of the tile that was last addressed. */
    int column() {
        return column;
    }

    int mapY() {
        return mapY;
    }

    /** Passes the fetches of some tiles, and queues the last of them. The next whole fetch sets all else. */
    void skip(int tiles, long next) {
        windowColumn = (windowColumn + (inWindow ? tiles : 0)) & 31;
        queue = next;
        queued = 8;
    }

    /** Whether a fetched tile is waiting and the queue has room for it. */
    boolean canPush() {
        return step == FETCHED && queued == 0;
    }

    void push() {
        queue = Pixels.ofBackground(low, high, attributes);
        queued = 8;
        step = MAP_ADDRESS;
    }

    /** Does the rest of the fetch at once, and pushes it. */
    void finish(int ahead) {
        advance(FETCHED, ahead);
        push();
    }

    void pushBlankPixel() {
        queue = 0;
        queued = 1;
    }

    /** Some dots' work, where {@code ahead} is how far right of SCX the background is to be read. */
    void advance(int dots, int ahead) {
        int first = step;
        int end = Math.min(FETCHED, first + dots);
        if (end - first == FETCHED) {
            fetchWhole(ahead);
            return;
        }
        int due = (1 << end) - (1 << first);
        if ((due & 1 << MAP_ADDRESS) != 0) {
            addressMap(ahead);
        }
        if ((due & 1 << MAP_DATA) != 0) {
            if (!registers.cgb) {
                addressMap(this.ahead);
            }
            readMap();
        }
        if ((due & 1 << LOW_ADDRESS) != 0) {
            addressTile(0);
        }
        if ((due & 1 << LOW_DATA) != 0) {
            low = readTile(0);
        }
        if ((due & 1 << HIGH_ADDRESS) != 0) {
            addressTile(1);
        }
        if ((due & 1 << HIGH_DATA) != 0) {
            high = readTile(1);
            nextColumn();
        }
        step = end;
    }

    /** With no register changing on the way, nothing is addressed twice and no read misfires. */
    private void fetchWhole(int ahead) {
        addressMap(ahead);
        readMap();
        addressTile(0);
        low = vram.read(address);
        high = lastByte = vram.read(++address);
        nextColumn();
        step = FETCHED;
    }

    void addressMap(int ahead) {
        this.ahead = ahead;
        inWindow &= registers.has(DrawRegisters.WINDOW_ON);
        mapY = liveY();
        column = inWindow ? windowColumn : (registers.scx + ahead) >> 3 & 31;
        boolean secondMap = registers.has(inWindow ? DrawRegisters.WINDOW_MAP : DrawRegisters.BACKGROUND_MAP);
        address = VideoRam.FIRST_MAP + (secondMap ? VideoRam.MAP_SIZE : 0) + (mapY >> 3) * 32 + column;
    }

    private void readMap() {
        tile = vram.read(address);
        attributes = registers.cgbMode ? vram.read(VideoRam.BANK_SIZE + address) : 0;
    }

    private void nextColumn() {
        windowColumn = (windowColumn + (inWindow ? 1 : 0)) & 31;
    }

    /** Chips before the CGB-D read SCY again for each byte (mealybug m3_scy_change). */
    private void addressTile(int plane) {
        int y = chipset.isLateCgb() ? mapY : liveY();
        addressedLowTiles = registers.has(DrawRegisters.LOW_TILES);
        address =
                VideoRam.tileOffset(tile, attributes, addressedLowTiles) + VideoRam.rowOffset(y, attributes, 8) + plane;
    }

    /** A CGB's read misfires if LCDC's bit 4 changes under it (mealybug m3_lcdc_tile_sel_*, cgb-acid-hell). */
    private int readTile(int plane) {
        if (!registers.cgb) {
            addressTile(plane);
        }
        int data = vram.read(address);
        lastByte = data;
        if (addressedLowTiles == registers.has(DrawRegisters.LOW_TILES)) {
            return data;
        }
        if (!addressedLowTiles) {
            return lingering;
        }
        lingering = data;
        return tile < 0x80 ? tile : data;
    }

    private int liveY() {
        return inWindow ? window.row : (beam.line + registers.scy) & 0xFF;
    }

    void transfer(StateStream state) {
        step = state.inRange(step, MAP_ADDRESS, FETCHED);
        inWindow = state.flag(inWindow);
        windowColumn = state.inRange(windowColumn, 0, 31);
        address = state.inRange(address, 0, 2 * VideoRam.BANK_SIZE - 1);
        addressedLowTiles = state.flag(addressedLowTiles);
        ahead = state.u8(ahead);
        mapY = state.u8(mapY);
        tile = state.u8(tile);
        attributes = state.u8(attributes);
        low = state.u8(low);
        high = state.u8(high);
        queue = state.i64(queue);
        queued = state.inRange(queued, 0, 8);
        lingering = state.u8(lingering);
        lastByte = state.u8(lastByte);
    }
}
