package sixelboy.core.video;

import java.util.List;
import sixelboy.core.base.Chipset;
import sixelboy.core.base.StateStream;
import sixelboy.core.base.Time;

/** Moves the beam through the lines, and has each drawn: whole if it stays undisturbed, else dot by dot. */
final class Raster {
    // Not an enum: storing a reference costs a garbage collector's barrier, and the stage changes three times a line.
    private static final int SCANNING = 0;
    private static final int DRAWING_WHOLE = 1;
    private static final int DRAWING_DOTS = 2;
    private static final int BLANK = 3;
    private static final List<Integer> STAGE_CODES = List.of(SCANNING, DRAWING_WHOLE, DRAWING_DOTS, BLANK);

    final FrameBuffer picture = new FrameBuffer();
    final Window window;
    final DotRenderer dots;
    final TileFetcher tiles;

    private final Beam beam;
    private final Palettes palettes;
    private final OamDma dma;
    private final LineObjects objects;
    private final LineRenderer lines;
    private final DrawnLines drawn;
    private final boolean cgb;
    private final boolean shortcuts;
    private boolean drawing = true;
    private int stage = BLANK;

    /** Nothing is to be done before this time. */
    private long nextWork = Time.NEVER;

    Raster(
            Chipset chipset,
            Beam beam,
            DrawRegisters registers,
            Palettes palettes,
            VideoRam vram,
            Oam oam,
            OamDma dma,
            boolean shortcuts) {
        this.beam = beam;
        this.palettes = palettes;
        this.dma = dma;
        this.cgb = chipset.isCgb();
        this.shortcuts = shortcuts;
        window = new Window(beam, registers);
        objects = new LineObjects(beam, registers, oam, dma);
        tiles = new TileFetcher(chipset, beam, registers, window, vram);
        var painter = new ObjectPainter(beam, registers, objects, oam, vram, tiles, picture);
        var maps = new MapCaches(vram, registers);
        drawn = new DrawnLines(picture, vram);
        lines = new LineRenderer(beam, registers, window, objects, painter, maps, drawn, picture);
        var objectFetcher = new ObjectFetcher(beam, registers, objects, oam, dma, vram, tiles);
        dots = new DotRenderer(beam, registers, window, tiles, objectFetcher, maps, picture, shortcuts);
        dots.reset();
    }

    boolean isDrawing() {
        return drawing;
    }

    void setDrawing(boolean on) {
        drawing = on;
    }

    /** Puts the beam in a line that began at this time. */
    void start(int line, long lineStart, boolean firstLine) {
        beam.on = true;
        beam.beginLine(line, lineStart);
        beam.firstLine = firstLine;
        window.switchOn();
        beginLine();
    }

    void stop() {
        beam.on = false;
        beam.beginLine(0, 0);
        dots.reset();
        objects.beginLine();
        enter(BLANK);
    }

    /** Moves the beam a dot on against the CPU's clock. */
    void gainDot() {
        beam.lineStart -= Time.DOT;
        window.gainDot();
        enter(stage);
    }

    void runTo(long time) {
        if (time >= nextWork) {
            work(time);
        }
    }

    /** Written in the order of the stages, so that a whole line is one straight pass. */
    private void work(long time) {
        do {
            if (stage == BLANK) {
                nextLine();
                if (stage == SCANNING && time >= beam.timeOf(Beam.LINE_DOTS) && shortcuts && !dma.isBusy()) {
                    passLines(time);
                }
            }
            if (stage == SCANNING && time >= nextWork) {
                beginDrawing();
            }
            if (stage == DRAWING_WHOLE && time >= nextWork) {
                lines.finishLine(drawing);
                endDrawing(1);
            } else if (stage == DRAWING_DOTS && !runDots(time)) {
                return;
            }
        } while (time >= nextWork);
    }

    /** Call before OAM or the object height changes. */
    void scanTo(long time) {
        if (beam.on && stage == SCANNING) {
            objects.scanTo(beam.dot(time));
        }
    }

    /** Call during the scan, when the CPU has OAM's address lines up to this time. */
    void blindScanTo(long time) {
        objects.scanBlindTo(beam.dot(time));
    }

    /** Call before changing anything that drawing reads. Returns whether a line's planned end no longer holds. */
    boolean disturb(long time) {
        if (stage != DRAWING_WHOLE) {
            return false;
        }
        beginDots();
        runTo(time);
        return true;
    }

    boolean isDrawingDots() {
        return stage == DRAWING_DOTS;
    }

    private void beginLine() {
        objects.beginLine();
        enter(beam.isVisible() ? SCANNING : BLANK);
    }

    private void nextLine() {
        beam.beginLine(beam.line == Beam.LAST_LINE ? 0 : beam.line + 1, beam.timeOf(Beam.LINE_DOTS));
        if (beam.line == 0) {
            window.beginFrame();
        }
        beginLine();
    }

    private void passLines(long time) {
        int over = (int) Math.min((time - beam.lineStart) / Beam.LINE_TIME, FrameBuffer.HEIGHT - beam.line);
        int passed = lines.passLines(over, drawing);
        if (passed > 0) {
            endDrawing(passed);
        }
    }

    private void beginDrawing() {
        objects.scanTo(Beam.DRAW_FROM);
        boolean plain = shortcuts && !(dma.isBusy() && objects.count() > 0);
        int drawnAt = plain ? lines.planLine() : Beam.UNKNOWN;
        if (drawnAt == Beam.UNKNOWN) {
            beginDots();
        } else {
            beam.drawnAt = beam.nearlyDrawnAt = beam.drawnAtLeast = drawnAt;
            enter(DRAWING_WHOLE);
        }
    }

    private void beginDots() {
        drawn.forget(beam.line);
        dots.begin();
        enter(DRAWING_DOTS);
    }

    /** Returns whether drawing is over, which the end of the line forces. */
    private boolean runDots(long time) {
        int limit = (int) Math.min((time - beam.lineStart) / Time.DOT, Beam.LINE_DOTS);
        picture.renew(beam.line); // A debugger may have seen a part of the line.
        if (!dots.runTo(limit) && limit < Beam.LINE_DOTS) {
            return false;
        }
        dots.reset();
        endDrawing(1);
        return true;
    }

    private void endDrawing(int lineCount) {
        if (drawing) {
            palettes.colourLines(picture, beam.line + 1 - lineCount, lineCount);
        }
        enter(BLANK);
    }

    private void enter(int next) {
        stage = next;
        int dot = switch (next) {
            case SCANNING, DRAWING_DOTS -> Beam.DRAW_FROM + beam.drawDelay() + 1;
            case DRAWING_WHOLE -> beam.drawnAt;
            default -> Beam.LINE_DOTS;
        };
        nextWork = beam.on ? beam.timeOf(dot) : Time.NEVER;
    }

    /** A line in progress is stored as the pipeline has it, so that a state does not depend on shortcuts. */
    void transfer(StateStream state, long now) {
        if (!state.isLoading()) {
            scanTo(now);
            disturb(now);
        } else {
            drawn.forgetAll();
        }
        beam.transfer(state, now);
        stage = state.oneOf(stage, STAGE_CODES);
        state.require(stage == BLANK || (stage != DRAWING_WHOLE && beam.on && beam.isVisible()));
        window.transfer(state);
        objects.transfer(state);
        dots.transfer(state);
        picture.transfer(state, cgb);
        enter(stage);
    }
}
