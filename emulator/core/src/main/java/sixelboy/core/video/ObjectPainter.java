package sixelboy.core.video;

/** Lays the objects of the beam's line over its background, each eight pixels at once. */
final class ObjectPainter {
    private final Beam beam;
    private final DrawRegisters registers;
    private final LineObjects objects;
    private final Oam oam;
    private final VideoRam vram;
    private final TileFetcher tiles;
    private final byte[] pixels;
    private final byte[] background = new byte[FrameBuffer.WIDTH];

    ObjectPainter(
            Beam beam,
            DrawRegisters registers,
            LineObjects objects,
            Oam oam,
            VideoRam vram,
            TileFetcher tiles,
            FrameBuffer picture) {
        this.beam = beam;
        this.registers = registers;
        this.objects = objects;
        this.oam = oam;
        this.vram = vram;
        this.tiles = tiles;
        this.pixels = picture.pixels;
    }

    /** Notes the line's objects. Returns when their tiles last changed, or the end of time if the objects have. */
    long lastChange(DrawnLines drawn) {
        long last = 0;
        int[] order = objects.inPriorityOrder();
        for (int i = 0; i < objects.count(); i++) {
            int object = order[i];
            boolean replaced = drawn.replaceObject(
                    beam.line,
                    i,
                    (object & 0xFF00FF) | oam.get(LineObjects.oamOffset(object) + 2) << 8 | attributes(object) << 24);
            last = replaced ? Long.MAX_VALUE : Math.max(last, vram.lastChange(rowOffset(object)));
        }
        return last;
    }

    void paint(boolean backgroundHasPriority) {
        if (objects.count() > 0 && registers.has(DrawRegisters.OBJECTS_ON)) {
            draw(backgroundHasPriority || isAnyBehind());
        }
    }

    /** From the back to the front. An object that is itself hidden still hides those behind it. */
    private void draw(boolean anyHidden) {
        byte[] pixels = this.pixels;
        int start = beam.line * FrameBuffer.WIDTH;
        if (anyHidden) {
            System.arraycopy(pixels, start, background, 0, FrameBuffer.WIDTH);
        }
        int[] order = objects.inPriorityOrder();
        for (int i = objects.count() - 1; i >= 0; i--) {
            int left = LineObjects.x(order[i]) - LineObjects.X_OFFSET;
            if (left <= -8 || left >= FrameBuffer.WIDTH) {
                continue;
            }
            int inside = Pixels.inside(left);
            long row = Pixels.move(fetchRow(order[i]), left - inside);
            long shown = anyHidden
                    ? Pixels.mix(Pixels.load(background, inside), row, registers.has(DrawRegisters.BACKGROUND_ON))
                    : row;
            Pixels.store(
                    pixels,
                    start + inside,
                    Pixels.select(Pixels.opaque(row), shown, Pixels.load(pixels, start + inside)));
        }
    }

    private boolean isAnyBehind() {
        int all = 0;
        for (int i = 0; i < objects.count(); i++) {
            all |= attributes(objects.inXOrder()[i]);
        }
        return (all & Pixels.PRIORITY) != 0;
    }

    /** The last byte that a line's objects fetch lingers on a CGB's video bus, whether or not they are drawn. */
    void leaveLastOnBus() {
        for (int i = objects.count() - 1; i >= 0; i--) {
            int object = objects.inXOrder()[i];
            if (LineObjects.x(object) <= LineObjects.LAST_X) {
                tiles.leaveOnBus(vram.read(rowOffset(object) + 1));
                return;
            }
        }
    }

    private long fetchRow(int object) {
        int offset = rowOffset(object);
        return Pixels.ofObject(vram.read(offset), vram.read(offset + 1), attributes(object), registers.cgbMode);
    }

    private int rowOffset(int object) {
        return objects.rowOffset(object, oam.get(LineObjects.oamOffset(object) + 2), attributes(object));
    }

    private int attributes(int object) {
        return oam.get(LineObjects.oamOffset(object) + 3);
    }
}
