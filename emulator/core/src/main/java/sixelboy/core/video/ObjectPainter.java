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

    /** Each line's objects as they were last read, front first. From the top byte: X, attributes, the two bit planes. */
    private final int[] rows = new int[FrameBuffer.HEIGHT * LineObjects.MOST];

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

    /** Reads the line's objects, and returns whether any looks different from when the line was last read. */
    boolean fetch() {
        int[] order = objects.inPriorityOrder();
        int first = beam.line * LineObjects.MOST;
        int differences = 0;
        for (int i = 0, count = objects.count(); i < count; i++) {
            int object = order[i];
            int attributes = attributes(object);
            int offset = objects.rowOffset(object, tile(object), attributes);
            int row = LineObjects.x(object) << 24 | attributes << 16 | vram.read(offset + 1) << 8 | vram.read(offset);
            differences |= rows[first + i] ^ row;
            rows[first + i] = row;
        }
        return differences != 0;
    }

    /** Draws what was fetched, from the back to the front. An object that is itself hidden still hides those behind it. */
    void paint(boolean backgroundHasPriority) {
        byte[] pixels = this.pixels;
        int start = beam.line * FrameBuffer.WIDTH;
        int first = beam.line * LineObjects.MOST;
        int end = first + objects.count();
        boolean anyHidden = backgroundHasPriority || isAnyBehind(first, end);
        if (anyHidden) {
            System.arraycopy(pixels, start, background, 0, FrameBuffer.WIDTH);
        }
        for (int i = end - 1; i >= first; i--) {
            int row = rows[i];
            int left = (row >>> 24) - LineObjects.X_OFFSET;
            if (left <= -8 || left >= FrameBuffer.WIDTH) {
                continue;
            }
            int inside = Pixels.inside(left);
            long own = Pixels.move(Pixels.ofObject(row, row >> 8, row >> 16, registers.cgbMode), left - inside);
            long shown = anyHidden
                    ? Pixels.mix(Pixels.load(background, inside), own, registers.has(DrawRegisters.BACKGROUND_ON))
                    : own;
            Pixels.store(
                    pixels,
                    start + inside,
                    Pixels.select(Pixels.opaque(own), shown, Pixels.load(pixels, start + inside)));
        }
    }

    private boolean isAnyBehind(int first, int end) {
        int all = 0;
        for (int i = first; i < end; i++) {
            all |= rows[i];
        }
        return (all >> 16 & Pixels.PRIORITY) != 0;
    }

    /**
     * The last byte that a line's objects fetch lingers on a CGB's video bus, whether or not they are drawn. Returns
     * whether they fetch any.
     */
    boolean leaveLastOnBus() {
        for (int i = objects.count() - 1; i >= 0; i--) {
            int object = objects.inXOrder()[i];
            if (LineObjects.x(object) <= LineObjects.LAST_X) {
                tiles.leaveOnBus(vram.read(objects.rowOffset(object, tile(object), attributes(object)) + 1));
                return true;
            }
        }
        return false;
    }

    private int tile(int object) {
        return oam.get(LineObjects.oamOffset(object) + 2);
    }

    private int attributes(int object) {
        return oam.get(LineObjects.oamOffset(object) + 3);
    }
}
