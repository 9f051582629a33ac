package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.session.Family;
import sixelboy.testkit.terminal.Profile;

class LayoutTest {
    private static Layout inXterm(Graphics graphics, int columns, int rows, int side, int maxScale) {
        return Simulation.fitting(graphics, Family.XTERM, 1024, Profile.XTERM, columns, rows)
                .arrange(160, 144, 1, side, maxScale)
                .layout();
    }

    @ParameterizedTest
    @CsvSource({
        "80, 24, 0, 2",
        "107, 46, 0, 4",
        "106, 46, 0, 3",
        "107, 45, 0, 3",
        "107, 46, 2, 2",
        "80, 24, 9, 2",
        "600, 200, 0, 6"
    })
    void theScaleIsTheLargestThatTheWindowTheTerminalAndTheUserAllow(int columns, int rows, int limit, int scale) {
        assertThat(inXterm(Graphics.SIXEL, columns, rows, 24, limit).scale()).isEqualTo(scale);
    }

    @Test
    void thePictureLeavesTheCentreOnlyAsFarAsTheSideNeeds() {
        assertThat(inXterm(Graphics.SIXEL, 120, 28, 24, 0).picture()).isEqualTo(new Rect(33, 2, 54, 23));
        assertThat(inXterm(Graphics.SIXEL, 84, 24, 24, 0).side()).isEqualTo(new Rect(60, 0, 24, 23));
        assertThat(inXterm(Graphics.SIXEL, 79, 24, 24, 0).side().isEmpty()).isTrue();
    }

    @Test
    void aWindowThatIsTooSmallIsToldWhatWouldDo() {
        Layout layout = inXterm(Graphics.SIXEL, 40, 12, 0, 0);
        assertThat(layout.fits()).isFalse();
        assertThat(layout.smallest()).isEqualTo(new Rect(0, 0, 27, 13));
        assertThat(inXterm(Graphics.SIXEL, 27, 13, 0, 0).fits()).isTrue();
    }

    @Test
    void halfBlocksReduceThePictureToFit() {
        assertThat(inXterm(Graphics.BLOCKS, 80, 24, 0, 0).picture()).isEqualTo(new Rect(14, 0, 51, 23));
        assertThat(inXterm(Graphics.BLOCKS, 39, 24, 0, 0).fits()).isFalse();
    }
}
