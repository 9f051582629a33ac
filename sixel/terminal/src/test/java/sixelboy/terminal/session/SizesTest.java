package sixelboy.terminal.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sixelboy.terminal.input.Reply;

/** Mostly Debian's xterm, which tells only its Sixel geometry. */
class SizesTest {
    private final Sizes sizes = new Sizes();

    private Geometry measure(int columns, int rows, int width, int height, int border) {
        sizes.accept(new Reply("[?2;0;%d;%dS".formatted(Math.min(1000, width), Math.min(1000, height))));
        sizes.accept(new Reply("[?2;0;1000;1000S"));
        var window = new Console.Size(columns, rows, width + border, height + border);
        sizes.measureCell(window, true);
        return sizes.geometry(window);
    }

    @Test
    void aWideBorderIsNotTakenForPartOfTheCells() {
        assertThat(measure(80, 24, 480, 312, 60)).isEqualTo(new Geometry(80, 24, 6, 13, true));
        assertThat(sizes.maxImageWidth()).isEqualTo(1000);
    }

    @Test
    void aWindowLargerThanTheLargestImageIsMeasuredByTheSystem() {
        assertThat(measure(319, 82, 1916, 1076, 4)).isEqualTo(new Geometry(319, 82, 6, 13, true));
    }

    @Test
    void aWindowThatEndsInPartOfACellKeepsTheCellThatItHad() {
        measure(80, 24, 480, 312, 4);
        assertThat(measure(20, 7, 120, 100, 4)).isEqualTo(new Geometry(20, 7, 6, 13, true));
    }

    @Test
    void whereSeveralCellsWouldFitTheSmallestIsOnlyAGuess() {
        assertThat(measure(50, 20, 800, 20 * 32 + 25, 4)).isEqualTo(new Geometry(50, 20, 16, 32, false));
    }

    @Test
    void aCellThatWasRoundedUpIsRoundedDown() {
        // Cells of 7.8 x 16.4 pixels.
        Stream.of("[6;16;8t", "[4;820;780t", "[8;50;100t").map(Reply::new).forEach(sizes::accept);
        var window = new Console.Size(100, 50, 0, 0);
        sizes.measureCell(window, false);
        assertThat(sizes.geometry(window)).isEqualTo(new Geometry(100, 50, 7, 16, false));
    }

    @Test
    void withNoFiguresTheCellIsASmallGuess() {
        var window = new Console.Size(0, 0, 0, 0);
        sizes.measureCell(window, false);
        assertThat(sizes.geometry(window)).isEqualTo(new Geometry(80, 24, 6, 13, false));
    }
}
