package sixelboy.testkit.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import sixelboy.testkit.terminal.Screenshot.Point;

/** Holds the model to what Windows Terminal's source says of these sequences. In them, ^ is ESC. */
class ModelTerminalTest {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;
    private static final String RED_BLOCK = "^[2;3H^P9;1q\"1;1;4;6#1;2;100;0;0#1!4~^\\";

    private final ModelTerminal terminal = new ModelTerminal(Profile.WINDOWS_TERMINAL_1_22, 120, 30, reply -> {});

    private Screenshot after(String sequences) {
        terminal.write(sequences.replace('^', '\033'));
        return terminal.screenshot();
    }

    private static int[] at(Screenshot screen, int... places) {
        int[] colours = new int[places.length / 2];
        Arrays.setAll(colours, i -> screen.rgb(places[2 * i], places[2 * i + 1]));
        return colours;
    }

    @Test
    void anImageStartsAtTheCursorAndLeavesItThere() {
        assertThat(at(after(RED_BLOCK), 20, 20, 23, 25, 24, 20, 20, 26)).containsExactly(RED, RED, 0, 0);
        assertThat(terminal.cursor()).isEqualTo(new Point(3, 2));
    }

    @Test
    void transparentPixelsKeepTheOldImageAndTextWipesIt() {
        assertThat(at(after(RED_BLOCK + "^[2;3H^P9;1q\"1;1;4;6#1;2;0;0;100#1?~^\\"), 20, 20, 21, 20, 22, 20))
                .containsExactly(RED, BLUE, RED);
        assertThat(at(after(" "), 20, 20)).containsExactly(0);
    }

    @Test
    void redefiningARegisterRecoloursTheImage() {
        assertThat(at(after("^P9;1q#1;2;100;0;0#1~#1;2;0;100;0#1~^\\"), 0, 0, 1, 0))
                .containsExactly(GREEN, GREEN);
    }

    @Test
    void registerNumbersAreForgottenBetweenImages() {
        assertThat(at(after("^P9;1q#7;2;100;0;0#7~^\\^P9;1q#7?~#1~^\\"), 0, 0, 1, 0, 2, 0))
                .containsExactly(RED, 0x878787, RED);
    }

    @Test
    void byDefaultPixelsAreTallAndTheRestOfTheScreenIsFilled() {
        assertThat(at(after(RED_BLOCK + "^[1;1H^Pq#1;2;100;0;0#1~^\\"), 0, 11, 0, 12, 20, 20))
                .containsExactly(RED, 0, 0);
    }

    @Test
    void rasterAttributesSetTheAspect() {
        assertThat(at(after("^P9;1q\"4;1#1;2;100;0;0#1!4@-!4@^\\"), 3, 3, 3, 4, 3, 24, 3, 28))
                .containsExactly(RED, 0, RED, 0);
        assertThat(terminal.cursor().y()).isEqualTo(2);
    }

    @Test
    void aTrailingBandScrolls() {
        after("^[30;1H^P9;1q~-~-~^\\");
        assertThat(terminal.scrolls()).isZero();
        after("^[30;1H^P9;1q~-~-~-^\\");
        assertThat(terminal.scrolls()).isOne();
    }
}
