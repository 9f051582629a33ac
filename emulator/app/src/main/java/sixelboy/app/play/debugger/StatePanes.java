package sixelboy.app.play.debugger;

import java.util.List;
import sixelboy.app.play.screen.Canvas;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.SourceLine;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.app.shared.trace.CallStack;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** The registers, the calls and some memory. What the latest command has changed stands out. */
final class StatePanes {
    static final int REGISTER_ROWS = 6;

    private static final List<String> PAIRS = List.of("AF", "BC", "DE", "HL", "SP", "PC");
    private static final int REMEMBERED_BYTES = 1024;
    private static final int COLUMNS_FOR_16_BYTES = 52;

    private final DebugRun run;
    private final Listing listing;
    private final SymbolTable symbols;
    private final int[] earlierBytes = new int[REMEMBERED_BYTES];
    private int[] earlierWords = {};
    private int memory = Location.WORK_RAM;

    StatePanes(DebugRun run) {
        this.run = run;
        listing = new Listing(run);
        symbols = run.symbols().table();
        remember();
    }

    /** Makes the present what changes are measured from. */
    void remember() {
        earlierWords = Listing.wordsOf(run.gameBoy().registers());
        showMemory(memory);
    }

    void showMemory(int place) {
        memory = place;
        for (int i = 0; i < earlierBytes.length; i++) {
            earlierBytes[i] = listing.byteAt(listing.offset(memory, i));
        }
    }

    void scrollMemory(int rows) {
        showMemory(listing.offset(memory, 16 * rows));
    }

    void drawRegisters(Rect pane, Canvas canvas) {
        Rect area = Panes.titled(pane, "Registers", canvas);
        int[] words = Listing.wordsOf(run.gameBoy().registers());
        List<String> states = List.of(
                listing.flags(),
                run.next().interruptsOn() ? "ei" : "di",
                run.gameBoy().lockedAt().isPresent() ? "locked" : run.debugger().isAsleep() ? "halted" : "");
        for (int y = 0; y < states.size(); y++) {
            Rect rest = area.row(y);
            for (int pair = 2 * y; pair < 2 * y + 2; pair++) {
                rest = canvas.left(rest, PAIRS.get(pair) + " ", Role.MUTED);
                rest = drawByte(rest, canvas, words[pair] >> 8, earlierWords[pair] >> 8);
                rest = Canvas.skip(drawByte(rest, canvas, words[pair] & 0xFF, earlierWords[pair] & 0xFF), 2);
            }
            canvas.left(rest, states.get(y), Role.TEXT);
        }
        canvas.left(area.row(3), listing.banks(), Role.MUTED);
        String time = listing.time();
        canvas.left(
                area.row(4),
                time.length() <= area.width() ? time : time.replace("Frame ", "#"),
                run.isInPast() ? Role.ACCENT : Role.MUTED);
    }

    private static Rect drawByte(Rect row, Canvas canvas, int value, int earlier) {
        return canvas.left(row, Wording.hex(value, 2), value == earlier ? Role.TEXT : Role.SELECTED);
    }

    void drawCalls(Rect pane, Canvas canvas) {
        Rect area = Panes.titled(pane, "Calls", canvas);
        CallStack calls = run.calls();
        drawPlace(area.row(0), canvas, run.next().place());
        for (int y = 1; y <= Math.min(calls.depth(), area.height() - 1); y++) {
            CallStack.Call call = calls.at(calls.depth() - y);
            drawPlace(
                    canvas.left(area.row(y), call.isInterrupt() ? "irq in " : "from ", Role.MUTED),
                    canvas,
                    call.from());
        }
    }

    private void drawPlace(Rect row, Canvas canvas, int place) {
        SourceLine line = symbols.lineAround(place);
        canvas.left(canvas.left(row, symbols.name(place), Role.TEXT), line == null ? "" : " " + line, Role.MUTED);
    }

    void drawMemory(Rect pane, Canvas canvas) {
        Rect area = Panes.titled(pane, "Memory at " + symbols.describe(memory), canvas);
        int across = area.width() >= COLUMNS_FOR_16_BYTES ? 16 : 8;
        for (int y = 0; y < Math.min(area.height(), REMEMBERED_BYTES / across); y++) {
            Rect rest = canvas.left(area.row(y), Wording.hex((memory + y * across) & 0xFFFF, 4), Role.MUTED);
            for (int i = y * across; i < (y + 1) * across; i++) {
                rest = drawByte(
                        Canvas.skip(rest, 1), canvas, listing.byteAt(listing.offset(memory, i)), earlierBytes[i]);
            }
        }
    }
}
