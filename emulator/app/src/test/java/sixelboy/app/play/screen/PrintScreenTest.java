package sixelboy.app.play.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;

class PrintScreenTest extends ScreenSandbox {
    private static final int ROWS = 1000;

    /** Each row's colour is its number. */
    @BeforeEach
    void showLongSheet() {
        var sheet = new IndexedImage(160, ROWS);
        for (int y = 0; y < ROWS; y++) {
            sheet.set(0, y, sheet.indexOf(y));
        }
        menus.showPrint(sheet, Path.of("prints/game-print-1.png"));
    }

    private IndexedImage shown() {
        screen();
        return cells.insets().get(0).image();
    }

    @Test
    void aLongSheetScrollsToBothEnds() {
        assertThat(screen()).contains("game-print-1.png", "Scroll");
        press("Down", "Down");
        assertThat(shown().rgb(0, 0)).isEqualTo(32);
        press("End", "Down");
        assertThat(shown().rgb(0, shown().height() - 1)).isEqualTo(ROWS - 1);
        press("Home", "Up");
        assertThat(shown().rgb(0, 0)).isZero();
    }

    @Test
    void anyWindowHoldsItAndEnterClosesIt() {
        for (int size = 1; size < 12; size++) {
            cells = new CellBuffer(3 * size, size);
            screen();
        }
        press("Enter");
        assertThat(menus.isOpen()).isFalse();
    }
}
