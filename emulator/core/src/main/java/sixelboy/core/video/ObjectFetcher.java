package sixelboy.core.video;

import sixelboy.core.base.StateStream;

/** Fetches a line's objects as the beam reaches them, a dot at a time, and queues their pixels. */
final class ObjectFetcher {
    static final int DOTS = 6;

    /** A fetch's first dots overlap the background fetcher's last. */
    static final int SHARED_DOTS = 2;

    private static final int WAITING = 0;
    private static final int READ_OAM = 1;
    private static final int READ_LOW = 3;
    private static final int READ_HIGH = 5;

    private final Beam beam;
    private final DrawRegisters registers;
    private final LineObjects objects;
    private final Oam oam;
    private final OamDma dma;
    private final VideoRam vram;
    private final TileFetcher tiles;

    private int next;
    private int step;
    private int tile;
    private int attributes;
    private int low;
    private long queue;

    /** For each queued pixel, its object's offset in OAM. */
    private long owners;

    ObjectFetcher(
            Beam beam,
            DrawRegisters registers,
            LineObjects objects,
            Oam oam,
            OamDma dma,
            VideoRam vram,
            TileFetcher tiles) {
        this.beam = beam;
        this.registers = registers;
        this.objects = objects;
        this.oam = oam;
        this.dma = dma;
        this.vram = vram;
        this.tiles = tiles;
    }

    void reset() {
        next = step = tile = attributes = low = 0;
        queue = owners = 0;
    }

    /** Whether an object with this X is still to be fetched. A DMG drops even a begun fetch when objects go off. */
    boolean isDue(int x) {
        while (next < objects.count() && LineObjects.x(current()) < x) {
            next++;
        }
        if (next < objects.count() && LineObjects.x(current()) == x && registers.fetchesObjects()) {
            return true;
        }
        step = WAITING;
        return false;
    }

    /** Whether no fetch has begun. */
    boolean isWaiting() {
        return step == WAITING;
    }

    /** In a fetch: whether it has the video bus in this dot. It keeps that for a dot after its end. */
    boolean hasBus() {
        return step >= READ_LOW || step == WAITING;
    }

    /** Whether the background fetcher still runs in this dot. */
    boolean sharesDot() {
        return step < SHARED_DOTS;
    }

    /** Call before the background fetcher's work in the same dot. */
    void advance(int dot) {
        if (step == WAITING && !tiles.canYield()) {
            return;
        }
        switch (step++) {
            case READ_OAM -> readOam(dot);
            case READ_LOW -> readLow();
            case READ_HIGH -> readHigh();
            default -> {}
        }
    }

    /** All the dots of a fetch that begins in this one. Call after the background fetcher's work in those it shares. */
    void fetchWhole(int dot) {
        readOam(dot + READ_OAM);
        readLow();
        readHigh();
    }

    private void readLow() {
        low = vram.read(objects.rowOffset(current(), tile, attributes));
    }

    private void readHigh() {
        int high = vram.read(objects.rowOffset(current(), tile, attributes) + 1);
        if (registers.cgb) {
            tiles.leaveOnBus(high);
        }
        enqueue(Pixels.ofObject(low, high, attributes, registers.cgbMode));
        next++;
        step = WAITING;
    }

    /** While DMA drives OAM's address lines, the fetch gets the word that is being written. */
    private void readOam(int dot) {
        dma.catchUp(beam.timeOf(dot));
        int offset = dma.isCopying() ? (dma.position() + 1) & ~1 : LineObjects.oamOffset(current()) + 2;
        tile = oam.get(offset);
        attributes = oam.get(offset + 1);
    }

    private void enqueue(long row) {
        int owner = LineObjects.oamOffset(current());
        long free = ~Pixels.opaque(queue);
        for (int shift = 0; shift < Long.SIZE && queue >>> shift != 0 && !registers.priorityByX; shift += 8) {
            free |= (owners >>> shift & 0xFF) > owner ? 0xFFL << shift : 0;
        }
        long taken = free & Pixels.opaque(row);
        queue = Pixels.select(taken, row, queue);
        owners = Pixels.select(taken, owner * Pixels.EACH, owners);
    }

    boolean isEmpty() {
        return queue == 0;
    }

    /** They are the low bytes of the result. */
    long takePixels(int count) {
        long pixels = queue;
        queue = Pixels.drop(queue, count);
        owners = Pixels.drop(owners, count);
        return pixels;
    }

    int nextX() {
        return next < objects.count() ? LineObjects.x(current()) : Integer.MAX_VALUE;
    }

    private int current() {
        return objects.inXOrder()[next];
    }

    void transfer(StateStream state) {
        next = state.inRange(next, 0, LineObjects.MOST);
        step = state.inRange(step, WAITING, READ_HIGH);
        tile = state.u8(tile);
        attributes = state.u8(attributes);
        low = state.u8(low);
        queue = state.i64(queue);
        owners = state.i64(owners);
    }
}
