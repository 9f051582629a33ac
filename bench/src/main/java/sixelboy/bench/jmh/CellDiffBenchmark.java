package sixelboy.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.CellDiff;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.cells.Style;

/** The overlay's diff on a screen of 120x50 cells, with no row, a status row or every row changed. */
@BenchmarkMode(Mode.AverageTime)
@State(Scope.Thread)
public class CellDiffBenchmark {
    private static final int COLUMNS = 120;
    private static final int ROWS = 50;

    @Param({"0", "1", "50"})
    public int changedRows;

    private final CellBuffer[] screens = {new CellBuffer(COLUMNS, ROWS), new CellBuffer(COLUMNS, ROWS)};
    private final CellDiff diff = new CellDiff(COLUMNS, ROWS, true);
    private final Output out = new Output();
    private int shown;

    @Setup
    public void draw() {
        var bold = new Style(Style.PLAIN.foreground(), Style.PLAIN.background(), Style.BOLD);
        for (int y = 0; y < ROWS; y++) {
            screens[0].text(0, y, "Afterglow  100%  60 fps  ".repeat(5), COLUMNS, Style.PLAIN);
            screens[1].text(0, y, "Afterglow  100%  60 fps  ".repeat(5), COLUMNS, Style.PLAIN);
            if (y < changedRows) {
                screens[1].text(y % 7, y, "State 2 saved  ".repeat(4), COLUMNS, bold);
            }
        }
    }

    @Benchmark
    public int write() {
        shown ^= 1;
        out.truncate(0);
        diff.write(screens[shown], out);
        return out.size();
    }
}
