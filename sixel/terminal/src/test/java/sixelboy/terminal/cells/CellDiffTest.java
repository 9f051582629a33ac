package sixelboy.terminal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.terminal.cells.Style.PLAIN;

import java.util.Random;
import org.junit.jupiter.api.Test;
import sixelboy.testkit.terminal.ModelTerminal;
import sixelboy.testkit.terminal.Profile;

class CellDiffTest {
    private static final Style RED = new Style(Colour.numbered(1), Colour.DEFAULT, 0);

    private final CellBuffer cells = new CellBuffer(12, 3);
    private final CellDiff diff = new CellDiff(12, 3, true);

    private String written(CellDiff by) {
        var out = new Output();
        by.write(cells, out);
        return out.toString().replace('\033', '^');
    }

    @Test
    void neighboursNeedNoMoveAndAStyleIsSentOnlyWhereItChanges() {
        cells.text(1, 1, "ab", 9, RED);
        cells.text(3, 1, "c", 9, new Style(Colour.numbered(1), Colour.rgb(0x010203), 0));
        cells.text(6, 1, "d", 9, new Style(Colour.numbered(9), Colour.DEFAULT, Style.BOLD));
        assertThat(written(diff)).isEqualTo("^[2;2H^[31mab^[48;2;1;2;3mc^[2;7H^[0;1m^[91md^[0m");
    }

    @Test
    void noSequenceHasMoreThanTenNumbers() {
        cells.put(0, 0, 'a', new Style(Colour.rgb(0x010203), Colour.rgb(0x040506), Style.BOLD));
        assertThat(written(diff)).isEqualTo("^[1;1H^[0;1m^[38;2;1;2;3;48;2;4;5;6ma^[0m");
    }

    @Test
    void onlyChangedCellsAreWritten() {
        cells.text(0, 0, "59 fps", 9, PLAIN);
        written(diff);
        assertThat(written(diff)).isEmpty();
        cells.clear();
        cells.text(0, 0, "58 fp", 9, PLAIN);
        assertThat(written(diff)).isEqualTo("^[1;2H8^[1;6H ");
    }

    @Test
    void aWideCharacterIsWrittenOnceAndWhole() {
        cells.text(0, 0, "ポa", 9, PLAIN);
        assertThat(written(diff)).isEqualTo("^[1;1Hポa");
        diff.forget(1, 0);
        assertThat(written(diff)).isEqualTo("^[1;1Hポ");
    }

    @Test
    void aTerminalWithoutTrueColourGetsTheNearestNumber() {
        cells.put(0, 0, 'a', new Style(Colour.rgb(0xFE8601), Colour.rgb(0x313031), 0));
        assertThat(written(new CellDiff(12, 3, false))).isEqualTo("^[1;1H^[38;5;208;48;5;236ma^[0m");
    }

    @Test
    void aTerminalEndsUpWithTheBufferAfterAnyChanges() {
        var random = new Random(1);
        var terminal = new ModelTerminal(Profile.SILENT, 12, 3, reply -> {});
        for (int round = 0; round < 300; round++) {
            if (random.nextInt(9) == 0) {
                cells.clear();
            }
            int background = random.nextInt(3) * 0x405060;
            var area = new Rect(random.nextInt(12), random.nextInt(3), 1 + random.nextInt(6), 1 + random.nextInt(2));
            cells.fill(area, "ab─ ".charAt(random.nextInt(4)), new Style(0, Colour.rgb(background), random.nextInt(4)));
            var out = new Output();
            diff.write(cells, out);
            terminal.write(out.array(), out.size());
            assertThat(terminal.lines()).isEqualTo(cells.lines());
            assertThat(terminal.screenshot().rgb(area.x() * 8, area.y() * 16)).isEqualTo(background);
        }
    }
}
