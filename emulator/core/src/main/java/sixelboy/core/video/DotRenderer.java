package sixelboy.core.video;

import sixelboy.core.base.StateStream;

/** The pixel pipeline, exact to the dot: for lines in which a register changes, and the measure of the whole-line way. */
final class DotRenderer {
    /** From here, pixels are dropped until their count matches SCX's low bits. */
    private static final int FINE_SCROLL_X = -16;

    /** From here, 8 pixels go by left of the screen. */
    private static final int MARGIN_X = -8;

    private static final int TILE = 8;

    private final Beam beam;
    private final DrawRegisters registers;
    private final Window window;
    private final TileFetcher tiles;
    private final ObjectFetcher objects;
    private final MapCaches maps;
    private final byte[] pixels;
    private final boolean shortcuts;

    private int dot;
    private int x;
    private boolean fetchingObjects;
    /** The window has started, and no pixel has left since. */
    private boolean windowStarting;

    private boolean stalled;
    private boolean insertsBlank;
    private int wxWrittenAt;

    DotRenderer(
            Beam beam,
            DrawRegisters registers,
            Window window,
            TileFetcher tiles,
            ObjectFetcher objects,
            MapCaches maps,
            FrameBuffer picture,
            boolean shortcuts) {
        this.shortcuts = shortcuts;
        this.beam = beam;
        this.registers = registers;
        this.window = window;
        this.tiles = tiles;
        this.objects = objects;
        this.maps = maps;
        this.pixels = picture.pixels;
    }

    /** Forgets the last line, so that a state is the same whichever way that was drawn. */
    void reset() {
        dot = wxWrittenAt = 0;
        x = FINE_SCROLL_X;
        fetchingObjects = windowStarting = stalled = insertsBlank = false;
        tiles.reset();
        objects.reset();
    }

    void begin() {
        dot = Beam.DRAW_FROM + beam.drawDelay();
        beam.forgetEnd(Beam.SHORTEST_DRAWN_AT);
        if (window.takeSpill()) {
            window.advanceRows(1);
            tiles.continueWindow(1);
        }
    }

    int pixelsDrawn() {
        return Math.max(0, x);
    }

    boolean isFetchingObject() {
        return fetchingObjects && objects.isDue(Math.max(0, x + LineObjects.X_OFFSET));
    }

    /** Whether a fetcher drives video RAM in the next dot. */
    boolean isReadingVram() {
        return !tiles.isFetched() || (fetchingObjects && objects.hasBus());
    }

    boolean isAtFirstPixel() {
        return x == 0;
    }

    void wxWritten() {
        wxWrittenAt = dot;
    }

    /** Runs until this many dots of the line are over. Returns whether the line is drawn. */
    boolean runTo(int limit) {
        while (dot < limit && x < FrameBuffer.WIDTH) {
            int uneventful = shortcuts ? uneventfulDots(limit) : 0;
            if (uneventful > 0) {
                runUneventful(uneventful);
            } else {
                runDot(limit);
                dot++;
            }
        }
        if (x < FrameBuffer.WIDTH) {
            beam.drawnAtLeast = dot + FrameBuffer.WIDTH - Math.max(x, MARGIN_X);
            return false;
        }
        beam.drawnAt = dot;
        return true;
    }

    /** For how many of the dots up to a limit the pipeline will do nothing but shift pixels out and fetch tiles. */
    private int uneventfulDots(int limit) {
        if (x < MARGIN_X || !objects.isWaiting() || windowStarting || stalled || insertsBlank || tiles.isEmpty()) {
            return 0;
        }
        int end = Math.min(FrameBuffer.WIDTH, objects.nextX() - LineObjects.X_OFFSET);
        int windowMatch = registers.wx - Window.X_OFFSET;
        if (windowMatch >= x - 1 && windowMatch <= end && (tiles.isInWindow() || window.isReached(Beam.LINE_DOTS))) {
            end = windowMatch - 1;
        }
        return Math.min(limit - dot, end - x);
    }

    /** Takes such dots as far as the end of a tile at a time. */
    private void runUneventful(int count) {
        int end = x + count;
        fetchingObjects = false;
        if (x < FrameBuffer.WIDTH - 1 && end >= FrameBuffer.WIDTH - 1) {
            beam.nearlyDrawnAt = dot + FrameBuffer.WIDTH - x;
        }
        while (x < end && !tiles.isEmpty()) {
            if (tiles.isAtTileStart() && x >= 0 && end - x >= 2 * TILE && objects.isEmpty()) {
                copyTiles((end - x) / TILE - 1);
            }
            shiftPixels(Math.min(end - x, tiles.queued()));
        }
    }

    private void shiftPixels(int count) {
        long background = tiles.takePixels(count);
        long mixed = objects.isEmpty() ? background & plainMask() : mix(background, objects.takePixels(count));
        if (count == TILE && x >= 0) {
            Pixels.store(pixels, beam.line * FrameBuffer.WIDTH + x, mixed);
        } else if (x + count > 0) {
            Pixels.draw(pixels, beam.line * FrameBuffer.WIDTH, x, mixed, Pixels.first(count));
        }
        tiles.advance(count, ahead(x + 1));
        if (tiles.canPush()) {
            tiles.push();
        }
        x += count;
        dot += count;
    }

    /** Shows the queued tile and those after it, which are as the map has them. A whole fetch must follow. */
    private void copyTiles(int count) {
        tiles.addressMap(ahead(x + 1));
        MapCache map = maps.shownBy(tiles.isInWindow() ? DrawRegisters.WINDOW_MAP : DrawRegisters.BACKGROUND_MAP);
        map.update(tiles.mapY());
        long shown = plainMask();
        int at = beam.line * FrameBuffer.WIDTH + x;
        long queued = tiles.takePixels(TILE);
        for (int tile = 0; tile < count; tile++) {
            Pixels.store(pixels, at + tile * TILE, queued & shown);
            queued = map.tileRow(tiles.column() + tile, tiles.mapY());
        }
        tiles.skip(count, queued);
        x += count * TILE;
        dot += count * TILE;
    }

    private void runDot(int limit) {
        if (!fetchingObjects && !stalled) {
            matchWindow();
            if (stalled) {
                return;
            }
        }
        stalled = false;
        fetchingObjects = objects.isDue(Math.max(0, x + LineObjects.X_OFFSET));
        if (fetchingObjects) {
            fetchObject(limit);
            return;
        }
        // A CGB holds the pixels back for the window's first tile only while the window stays enabled. The tiles after
        // it keep the window's grid (docboy m3_lcdc_win_en_change_multiple_wx_timing_*).
        if (tiles.isEmpty() && registers.cgb && !registers.has(DrawRegisters.WINDOW_ON)) {
            tiles.finish(ahead(x));
        }
        if (!tiles.isEmpty()) {
            shiftPixel();
        }
        fetchTiles();
    }

    /** Takes one dot of an object's fetch, or with room before the limit all of them but for counting the last. */
    private void fetchObject(int limit) {
        int wait = tiles.dotsToYield();
        if (shortcuts && objects.isWaiting() && !tiles.isEmpty() && dot + wait + ObjectFetcher.DOTS <= limit) {
            tiles.advance(wait + ObjectFetcher.SHARED_DOTS, ahead(x));
            objects.fetchWhole(dot + wait);
            dot += wait + ObjectFetcher.DOTS - 1;
            return;
        }
        boolean shared = objects.sharesDot();
        objects.advance(dot);
        if (shared) {
            fetchTiles();
        }
    }

    private void matchWindow() {
        int wx = registers.wx;
        if (!registers.cgb && wx == Window.LAST_WX) {
            if (x == FrameBuffer.WIDTH - 1 && window.isReached(dot)) {
                window.matchLast(tiles.isInWindow());
            }
        } else if (!tiles.isInWindow()) {
            if (matchesWx(wx) && isWindowArmed()) {
                window.advanceRows(1);
                tiles.startWindow();
                windowStarting = true;
                stalled = wx == 0 && (registers.scx & 7) != 0; // mealybug m3_window_timing_wx_0
            }
        } else if (wx == x + Window.X_OFFSET && !windowStarting && tiles.isAtTileStart()) {
            // A second match holds the queue for a dot (mealybug m3_wx_4_change).
            insertsBlank = true;
        }
    }

    private boolean matchesWx(int wx) {
        if (wx == 0) {
            return x == FINE_SCROLL_X ? (registers.scx & 7) != 0 : x <= -Window.X_OFFSET;
        }
        if (registers.cgb) {
            return wx == x + Window.X_OFFSET;
        }
        // A DMG's match lasts a dot longer, so a window that is enabled just too late still starts.
        return wx == x + Window.X_OFFSET || (wx == x + Window.X_OFFSET - 1 && wxWrittenAt != dot);
    }

    private boolean isWindowArmed() {
        return registers.has(DrawRegisters.WINDOW_ON) && window.isReached(dot);
    }

    private void fetchTiles() {
        tiles.advance(1, ahead(x));
        if (!tiles.canPush()) {
            return;
        }
        // On a DMG even a disabled window's match holds up a tile (Pan Docs, "Window").
        boolean heldUp = !registers.cgb
                && !windowStarting
                && !registers.has(DrawRegisters.WINDOW_ON)
                && registers.wx == Math.max(0, x + Window.X_OFFSET)
                && window.isReached(dot);
        if (heldUp) {
            tiles.pushBlankPixel();
        } else {
            tiles.push();
        }
    }

    /** How far right of SCX the fetcher reads. A CGB uses the X of a dot earlier, which shows if SCX's low bits change. */
    private int ahead(int x) {
        return x < MARGIN_X ? 0 : x + TILE - (registers.cgb && !fetchingObjects ? 1 : 0);
    }

    /** What is shown of background pixels with no object over them. */
    private long plainMask() {
        return registers.showsBackground() ? Pixels.INDICES : 0;
    }

    private long mix(long background, long object) {
        return Pixels.mix(
                registers.showsBackground() ? background : 0,
                registers.has(DrawRegisters.OBJECTS_ON) ? object : 0,
                registers.has(DrawRegisters.BACKGROUND_ON));
    }

    private void shiftPixel() {
        long background = insertsBlank ? 0 : tiles.takePixels(1);
        long object = objects.takePixels(1);
        insertsBlank = false;
        if (x < MARGIN_X) {
            dropForFineScroll();
        } else if (x++ >= 0) {
            pixels[beam.line * FrameBuffer.WIDTH + x - 1] = (byte) mix(background, object);
            if (x == FrameBuffer.WIDTH - 1) {
                beam.nearlyDrawnAt = dot + 2;
            }
        }
        windowStarting = false;
    }

    /** A 3-bit counter drops pixels until it equals SCX's low bits. If SCX is lowered past it, it goes round again. */
    private void dropForFineScroll() {
        int fineScroll = registers.scx & 7;
        if ((x & 7) == fineScroll || (windowStarting && (x & 7) == 6 && fineScroll == 7)) {
            x = MARGIN_X + 1;
        } else {
            x = x + 1 == MARGIN_X ? FINE_SCROLL_X : x + 1;
        }
    }

    void transfer(StateStream state) {
        dot = state.inRange(dot, 0, Beam.LINE_DOTS);
        x = state.inRange(x, FINE_SCROLL_X, FrameBuffer.WIDTH - 1);
        fetchingObjects = state.flag(fetchingObjects);
        windowStarting = state.flag(windowStarting);
        stalled = state.flag(stalled);
        insertsBlank = state.flag(insertsBlank);
        wxWrittenAt = state.inRange(wxWrittenAt, 0, Beam.LINE_DOTS);
        tiles.transfer(state);
        objects.transfer(state);
    }
}
