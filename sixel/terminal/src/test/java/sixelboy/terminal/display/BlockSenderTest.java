package sixelboy.terminal.display;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.BlockShape;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.cells.Style;

class BlockSenderTest {
    @ParameterizedTest
    @CsvSource({
        "HALVES,   120, 29, 64, 29",
        "HALVES,   159, 99, 159, 72",
        "SEXTANTS, 120, 29, 64, 29",
        "SEXTANTS, 120, 47, 80, 36",
        "SEXTANTS, 200, 60, 106, 48",
        "OCTANTS,   70, 60, 70, 32",
        "OCTANTS,  200, 60, 80, 36",
        "OCTANTS,    1,  1,  1,  1"
    })
    void aReducedPictureFillsItsRoomUntilDotsMatchPixels(BlockShape shape, int columns, int rows, int wide, int tall) {
        assertThat(BlockSender.reduce(shape, 160, 144, columns, rows).cells()).isEqualTo(new Rect(0, 0, wide, tall));
    }

    @ParameterizedTest
    @EnumSource(names = {"BLOCKS", "SEXTANTS", "OCTANTS"})
    void movementAMenuAndAnInsetLeaveWhatDrawingAfreshWould(Graphics graphics) {
        var played = Simulation.windowsTerminal(graphics, 256, 70, 24);
        var random = new Random(1);
        CellBuffer overlay = played.newOverlay();
        Rect menu = played.layout.picture().centred(30, 14);
        overlay.fill(menu, '#', Style.PLAIN);
        overlay.inset(menu.inset(1, 1), Frames.withSprite(9, 9));
        IndexedImage frame = Frames.withSprite(0, 0);
        for (int i = 0; i < 30; i++) {
            frame = Frames.withSprite(random.nextInt(160), random.nextInt(144));
            played.show(frame);
            played.show(i / 10 == 1 ? overlay : played.newOverlay());
        }
        var fresh = Simulation.windowsTerminal(graphics, 256, 70, 24);
        fresh.show(frame);
        assertThat(played.terminal.lines()).isEqualTo(fresh.terminal.lines());
        assertThat(played.picture().find(fresh.picture())).isPresent();
    }
}
