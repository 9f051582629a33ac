package sixelboy.terminal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.terminal.cells.Style.PLAIN;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellBufferTest {
    private final CellBuffer cells = new CellBuffer(10, 3);

    @Test
    void drawingIsClipped() {
        cells.text(-2, 0, "abcdefghijklmn", 99, PLAIN);
        cells.text(0, 3, "below", 99, PLAIN);
        cells.put(10, 1, 'x', PLAIN);
        cells.fill(new Rect(8, 2, 50, 50), '#', PLAIN);
        assertThat(cells.text(0, 1, "limited", 3, PLAIN)).isEqualTo(3);
        assertThat(cells.lines()).containsExactly("cdefghijkl", "lim", "        ##");
    }

    @Test
    void wideAndCombiningCharactersTakeTheirTrueWidth() {
        assertThat(cells.text(0, 0, "ポケe\u0301x", 99, PLAIN)).isEqualTo(6);
        assertThat(cells.text(7, 1, "ポケ", 99, PLAIN)).isEqualTo(9);
        cells.text(0, 2, "\u0301a😀", 99, PLAIN);
        assertThat(cells.lines()).containsExactly("ポケe\u0301x", "       ポ", "a😀");
        assertThat(Text.width("ポケe\u0301x😀")).isEqualTo(8);
    }

    @Test
    void halfAWideCharacterNeverRemains() {
        cells.text(0, 0, "ポケモン", 99, PLAIN);
        cells.put(1, 0, 'a', PLAIN);
        cells.put(2, 0, 'b', PLAIN);
        cells.put(5, 0, '字', PLAIN);
        assertThat(cells.lines().get(0)).isEqualTo(" ab  字");
    }

    @Test
    void controlAndBidirectionalCharactersNeverReachACell() {
        cells.text(0, 0, "a\033[\u009B\n\u202Eb\u2066\u200Fc", 99, PLAIN);
        cells.put(0, 1, 0x07, PLAIN);
        cells.fill(new Rect(0, 2, 1, 1), '\033', PLAIN);
        assertThat(cells.lines()).containsExactly("a\uFFFD[\uFFFD\uFFFDbc", "\uFFFD", "\uFFFD");
    }

    @Test
    void aBoxReturnsItsInside() {
        assertThat(cells.box(cells.area(), PLAIN)).isEqualTo(new Rect(1, 1, 8, 1));
        assertThat(cells.lines()).containsExactly("╭────────╮", "│        │", "╰────────╯");
    }

    @ParameterizedTest
    @CsvSource({"0, ····", "1, ■···", "500, ■■··", "999, ■■■·", "1000, ■■■■", "2000, ■■■■", "-5, ····"})
    void aBarIsEmptyOnlyAtZeroAndFullOnlyAtTheMaximum(int value, String expected) {
        cells.bar(0, 0, 4, value, 1000, PLAIN, PLAIN);
        assertThat(cells.lines().get(0)).isEqualTo(expected);
    }

    @Test
    void textWithNoBackgroundKeepsThePanelBehindIt() {
        cells.fill(cells.area(), ' ', new Style(Colour.DEFAULT, Colour.rgb(0x102030), 0));
        cells.put(0, 0, 'a', new Style(Colour.numbered(3), Colour.DEFAULT, Style.BOLD));
        assertThat(cells.styleAt(0, 0)).isEqualTo(new Style(Colour.numbered(3), Colour.rgb(0x102030), Style.BOLD));
    }
}
