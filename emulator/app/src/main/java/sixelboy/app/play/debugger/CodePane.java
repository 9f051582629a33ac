package sixelboy.app.play.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.screen.Canvas;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.symbols.SourceLine;
import sixelboy.app.shared.symbols.SymbolTable;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** The code around PC: its C source if that is known, its instructions otherwise, and both where there is room. */
final class CodePane {
    private static final int ROWS_FOR_BOTH = 20;
    private static final int COLUMNS_FOR_BYTES = 48;

    /** @param place negative for a label */
    private record Row(String text, int place) {}

    private final DebugRun run;
    private final Listing listing;
    private final SymbolTable symbols;
    private final SourceFiles sources;
    private boolean wantsSource = true;

    CodePane(DebugRun run) {
        this.run = run;
        listing = new Listing(run);
        symbols = run.symbols().table();
        sources = new SourceFiles(run.game().emulation().rom().file());
    }

    boolean knowsLines() {
        return !symbols.lines().isEmpty();
    }

    void switchSource() {
        wantsSource = !wantsSource;
    }

    /** The line of C that is shown, if any. */
    @Nullable
    SourceLine line() {
        SourceLine line = wantsSource ? symbols.lineAround(run.next().place()) : null;
        return line != null && line.number() <= sources.linesOf(line.file()).size() ? line : null;
    }

    void draw(Rect area, Canvas canvas) {
        SourceLine line = line();
        int place = run.next().place();
        int sourceRows = line == null ? 0 : area.height() < ROWS_FOR_BOTH ? area.height() : area.height() * 3 / 5;
        if (line != null) {
            Rect top = Canvas.above(area, area.height() - sourceRows);
            drawSource(Panes.titled(top, line + ", " + symbols.name(place), canvas), canvas, line);
        }
        Rect rest = Canvas.below(area, sourceRows);
        drawInstructions(Panes.titled(rest, symbols.describe(place), canvas), canvas, place);
    }

    private void drawSource(Rect area, Canvas canvas, SourceLine now) {
        List<String> text = sources.linesOf(now.file());
        Set<SourceLine> marked = run.stoppers().all().values().stream()
                .filter(stopper -> stopper.kind() == Stopper.Kind.EXECUTE)
                .map(stopper -> symbols.lineAround(stopper.first().place()))
                .collect(Collectors.toSet());
        int first = Math.max(1, now.number() - area.height() / 2);
        for (int number = first; number <= Math.min(text.size(), first + area.height() - 1); number++) {
            drawRow(
                    area.row(number - first),
                    canvas,
                    "%4d ".formatted(number),
                    text.get(number - 1),
                    number == now.number(),
                    marked.contains(new SourceLine(now.file(), number)));
        }
    }

    private void drawInstructions(Rect area, Canvas canvas, int pc) {
        int lead = area.height() / 3;
        List<Row> before = rows(listing.placesBefore(pc, lead));
        List<Row> rows = new ArrayList<>(before.subList(Math.max(0, before.size() - lead), before.size()));
        rows.addAll(rows(listing.placesFrom(pc, area.height())));
        for (int y = 0; y < area.height(); y++) {
            Row row = rows.get(y);
            if (row.place < 0) {
                canvas.left(Canvas.skip(area.row(y), 2), row.text + ":", Role.TITLE);
                continue;
            }
            String bytes = area.width() < COLUMNS_FOR_BYTES ? "" : "%-9s".formatted(listing.codeAt(row.place));
            drawRow(
                    area.row(y),
                    canvas,
                    Wording.hex(row.place & 0xFFFF, 4) + " " + bytes + " ",
                    row.text,
                    row.place == pc,
                    run.stoppers().all().values().stream().anyMatch(stopper -> stopper.isBreakpointAt(row.place)));
        }
    }

    private List<Row> rows(List<Integer> places) {
        List<Row> rows = new ArrayList<>();
        for (int place : places) {
            String label = symbols.nameAt(place);
            if (label != null) {
                rows.add(new Row(label, -1));
            }
            rows.add(new Row(listing.instructionAt(place), place));
        }
        return rows;
    }

    private static void drawRow(Rect row, Canvas canvas, String margin, String text, boolean isNext, boolean marked) {
        Rect rest = canvas.left(row, marked ? "*" : " ", Role.ERROR);
        rest = canvas.left(rest, (isNext ? ">" : " ") + margin, isNext ? Role.SELECTED : Role.MUTED);
        canvas.left(
                rest,
                text + " ".repeat(isNext ? Math.max(0, rest.width() - text.length()) : 0),
                isNext ? Role.SELECTED : Role.TEXT);
    }
}
