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
        "80, 23, 0, 2",
        "80, 22, 0, 1",
        "80, 23, 1, 1",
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
    void thePictureAndTheSideAreCentredTogetherWithRoomForAnEdge() {
        assertThat(inXterm(Graphics.SIXEL, 120, 28, 23, 0).picture()).isEqualTo(new Rect(21, 2, 54, 23));
        assertThat(inXterm(Graphics.SIXEL, 80, 25, 23, 0).picture()).isEqualTo(new Rect(1, 1, 54, 23));
        assertThat(inXterm(Graphics.SIXEL, 80, 24, 23, 0).side()).isEqualTo(new Rect(57, 0, 23, 23));
        assertThat(inXterm(Graphics.SIXEL, 79, 24, 23, 0).side().isEmpty()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"KITTY, 80, 23, 54, 0", "KITTY, 80, 24, 54, 1", "SEXTANTS, 120, 48, 106, 0", "BLOCKS, 80, 23, 48, 1"})
    void theRowOfTextIsGivenUpOnlyForAMuchLargerPicture(Graphics kind, int columns, int rows, int width, int below) {
        Layout layout = inXterm(kind, columns, rows, 0, 0);
        assertThat(layout.picture().width()).isEqualTo(width);
        assertThat(layout.below().height()).isEqualTo(below);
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
