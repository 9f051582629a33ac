package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static sixelboy.terminal.display.Simulation.HEIGHT;
import static sixelboy.terminal.display.Simulation.WIDTH;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.session.ModelConsole;
import sixelboy.terminal.session.Session;
import sixelboy.terminal.session.Sessions;
import sixelboy.testkit.Await;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Screenshot;

class DisplayTest {
    private final ModelConsole console = new ModelConsole(Profile.WINDOWS_TERMINAL_1_22, 40, 16);

    @Test
    void theLastOfManyPicturesIsShownAndAgainAfterAResize() throws IOException {
        try (Session session = Sessions.open(console, Map.of());
                var display = new Display(session, Graphics.AUTO, WIDTH, HEIGHT)) {
            display.arrange(1, 0, 0);
            for (int x = 0; x <= 100; x++) {
                display.showPicture(Frames.withSprite(x, x));
            }
            Screenshot last = Simulation.pixels(Frames.withSprite(100, 100));
            Await.value("the picture", () -> console.terminal.screenshot().find(last.scaled(2)));

            console.resize(20, 10);
            display.arrange(1, 0, 0);
            display.showOverlay(new CellBuffer(20, 10));
            Await.value(
                    "the smaller picture", () -> console.terminal.screenshot().find(last));
        }
    }

    @Test
    void anotherWayOfDrawingLeavesNoTraceOfTheLast() throws IOException {
        try (Session session = Sessions.open(console, Map.of());
                var display = new Display(session, Graphics.OCTANTS, 16, 16)) {
            display.arrange(9, 0, 0);
            display.showPicture(new IndexedImage(16, 16, 0x00FF00));
            var green = new Screenshot(1, 1, (x, y) -> 0x00FF00);
            Await.value("blocks", () -> console.terminal.screenshot().find(green));
            assertThat(console.terminal.images()).isZero();

            display.setGraphics(Graphics.SIXEL);
            display.arrange(0, 0, 1);
            display.showOverlay(new CellBuffer(40, 16));
            Await.until("the image", () -> console.terminal.images() > 0);
            assertThat(console.terminal.screenshot().find(green.scaled(16))).isPresent();
            assertThat(console.terminal.screenshot().find(green.scaled(17))).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"SIXEL, 16", "BLOCKS, 40"})
    void aPrintoutStartsAtTheCursorAndLeavesItBelow(Graphics graphics, int scale) throws IOException {
        var picture = IndexedImage.ofRgb(2, 2, 0xFF0000, 0xFF0000, 0xFF0000, 0x0000FF);
        try (Session session = Sessions.open(console, Map.of());
                var display = new Display(session, graphics, WIDTH, HEIGHT)) {
            session.leaveBehind("\r\n\r\n" + display.printout(picture, 4) + "after");
        }
        assertThat(console.terminal.lines().get(6)).isEqualTo("after");
        assertThat(console.terminal.screenshot().find(Simulation.pixels(picture).scaled(scale)))
                .isPresent();
        assertThat(console.terminal.changedModes()).isEmpty();
    }

    @Test
    void aFailureInTheDisplaysThreadClosesTheProgramAndTheTerminalIsRestored() {
        assertThatIllegalStateException().isThrownBy(() -> {
            try (Session session = Sessions.open(console, Map.of());
                    var display = new Display(session, Graphics.AUTO, WIDTH, HEIGHT)) {
                display.arrange(1, 0, 0);
                var withoutAPalette = new IndexedImage(WIDTH, HEIGHT);
                display.showPicture(withoutAPalette);
                Sessions.eventsUntil("Close", session);
            }
        });
        assertThat(console.terminal.changedModes()).isEmpty();
    }
}
