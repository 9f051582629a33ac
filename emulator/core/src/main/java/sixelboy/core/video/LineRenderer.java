package sixelboy.core.video;

import java.util.Arrays;

/** Draws a line whole, and works out how long that takes, when nothing changes on the way. Equals {@link DotRenderer}. */
final class LineRenderer {
    private static final int NO_WINDOW = 0x100;
    private static final int WINDOW_X_OFFSET = 7;
    private static final int FETCH_DOTS = 6;
    private static final int LAST_OBJECT_X = Picture.WIDTH + LineObjects.X_OFFSET - 1;

    private final Beam beam;
    private final DrawRegisters registers;
    private final Window window;
    private final LineObjects objects;
    private final Oam oam;
    private final VideoRam vram;
    private final TileFetcher tiles;
    private final byte[] pixels;
    private final MapCache[] maps = new MapCache[4];
    private final long[] behindObjects = new long[LineObjects.MOST];

    /** WX, if the window starts on this line. */
    private int windowX;

    LineRenderer(
            Beam beam,
            DrawRegisters registers,
            Window window,
            LineObjects objects,
            Oam oam,
            VideoRam vram,
            TileFetcher tiles,
            Picture picture) {
        this.tiles = tiles;
        this.beam = beam;
        this.registers = registers;
        this.window = window;
        this.objects = objects;
        this.oam = oam;
        this.vram = vram;
        this.pixels = picture.pixels;
        for (int i = 0; i < maps.length; i++) {
            maps[i] = new MapCache(vram, registers, i / 2, i % 2 != 0);
        }
    }

    /** When this line will be drawn, in dots; or {@link Beam#UNKNOWN} if it has a quirk that only the dots can show. */
    int plan() {
        windowX = NO_WINDOW;
        int fineScroll = registers.scx & 7;
        if (window.spill != Window.Spill.NONE || (window.isReached(Beam.LINE_DOTS) && !planWindow(fineScroll))) {
            return Beam.UNKNOWN;
        }
        int drawnAt = Beam.SHORTEST_DRAWN_AT + beam.drawDelay() + fineScroll + (windowX == NO_WINDOW ? 0 : FETCH_DOTS);
        return objects.count() == 0 || !registers.fetchesObjects() ? drawnAt : addObjectFetches(drawnAt, fineScroll);
    }

    private boolean planWindow(int fineScroll) {
        int wx = registers.wx;
        if (wx > Window.LAST_WX) {
            return true;
        }
        if (!registers.has(DrawRegisters.WINDOW_ON)) {
            boolean insertsPixel =
                    !registers.cgb && (wx == 0 || wx == Window.LAST_WX || (wx + 1 + fineScroll) % 8 == 0);
            return !insertsPixel;
        }
        windowX = wx;
        return wx != 0 && wx != Window.LAST_WX && window.isReached(Beam.DRAW_FROM);
    }

    /** Each object takes a fetch. The first in a tile also waits for the background's fetch to end. */
    private int addObjectFetches(int drawnAt, int fineScroll) {
        int[] inXOrder = objects.inXOrder();
        int lastTile = -1;
        for (int i = 0; i < objects.count(); i++) {
            int x = LineObjects.x(inXOrder[i]);
            if (x >= LAST_OBJECT_X) {
                return x == LAST_OBJECT_X ? Beam.UNKNOWN : drawnAt;
            }
            int place = x > windowX ? NO_WINDOW + x - windowX - 1 : x == 0 ? 0 : x + fineScroll;
            drawnAt += FETCH_DOTS + (place >> 3 == lastTile ? 0 : Math.max(0, FETCH_DOTS - 1 - (place & 7)));
            lastTile = place >> 3;
        }
        return drawnAt;
    }

    /** Does what was planned. Without {@code drawing}, only what later lines depend on. */
    void finish(boolean drawing) {
        if (windowX != NO_WINDOW) {
            window.advanceRow();
        }
        if (registers.cgb) {
            leaveLastObjectOnBus();
        }
        if (!drawing) {
            return;
        }
        int start = beam.line * Picture.WIDTH;
        boolean hasPriority = drawBackground(start);
        if (objects.count() > 0 && registers.has(DrawRegisters.OBJECTS_ON)) {
            drawObjects(start);
        }
        if (hasPriority) {
            for (int at = start; at < start + Picture.WIDTH; at += Long.BYTES) {
                Pixels.store(pixels, at, Pixels.load(pixels, at) & Pixels.INDEX * Pixels.EACH);
            }
        }
    }

    private boolean drawBackground(int start) {
        if (!registers.showsBackground()) {
            Arrays.fill(pixels, start, start + Picture.WIDTH, (byte) 0);
            return false;
        }
        int windowLeft = windowX - WINDOW_X_OFFSET;
        int split = Math.max(0, Math.min(Picture.WIDTH, windowLeft));
        boolean hasPriority = false;
        if (split > 0) {
            int y = (beam.line + registers.scy) & 0xFF;
            hasPriority = map(DrawRegisters.BACKGROUND_MAP).copy(registers.scx, y, pixels, start, split);
        }
        if (split < Picture.WIDTH) {
            hasPriority |= map(DrawRegisters.WINDOW_MAP)
                    .copy(split - windowLeft, window.row, pixels, start + split, Picture.WIDTH - split);
        }
        return hasPriority;
    }

    private MapCache map(int selectBit) {
        return maps[(registers.has(selectBit) ? 2 : 0) + (registers.has(DrawRegisters.LOW_TILES) ? 1 : 0)];
    }

    /** From the back to the front. An object that is itself hidden still hides those behind it. */
    private void drawObjects(int start) {
        int[] order = objects.inPriorityOrder();
        for (int i = 0; i < objects.count(); i++) {
            behindObjects[i] = Pixels.load(pixels, start + onScreen(left(order[i])));
        }
        for (int i = objects.count() - 1; i >= 0; i--) {
            int left = left(order[i]);
            if (left <= -8 || left >= Picture.WIDTH) {
                continue;
            }
            int at = start + onScreen(left);
            int overhang = 8 * (left - onScreen(left));
            long row = fetchRow(order[i]);
            long visible = overhang < 0 ? row >>> -overhang : row << overhang;
            long mixed = Pixels.mix(behindObjects[i], visible, registers.has(DrawRegisters.BACKGROUND_ON));
            Pixels.store(pixels, at, Pixels.select(Pixels.opaque(visible), mixed, Pixels.load(pixels, at)));
        }
    }

    private void leaveLastObjectOnBus() {
        for (int i = objects.count() - 1; i >= 0; i--) {
            int object = objects.inXOrder()[i];
            if (LineObjects.x(object) <= LAST_OBJECT_X) {
                tiles.leaveOnBus(vram.read(rowOffset(object) + 1));
                return;
            }
        }
    }

    private int rowOffset(int object) {
        int entry = LineObjects.oamOffset(object);
        return objects.rowOffset(object, oam.get(entry + 2), oam.get(entry + 3));
    }

    private long fetchRow(int object) {
        int attributes = oam.get(LineObjects.oamOffset(object) + 3);
        int offset = rowOffset(object);
        return Pixels.ofObject(vram.read(offset), vram.read(offset + 1), attributes, registers.cgbMode);
    }

    private static int left(int object) {
        return LineObjects.x(object) - LineObjects.X_OFFSET;
    }

    /** The nearest column from which 8 pixels are all on screen. */
    private static int onScreen(int left) {
        return Math.max(0, Math.min(Picture.WIDTH - 8, left));
    }
}
