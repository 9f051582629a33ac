package sixelboy.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.app.InProcess.succeed;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.Palette;
import sixelboy.app.shared.rom.Rom;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.terminal.Screenshot;

class ColoursByTitleTest {
    private static final String TETRIS = "544554524953";
    private static final String ZELDA = "5A454C4441";

    @TempDir
    Path folder;

    /** A game of Nintendo's whose screen is all in the second shade. */
    private Path rom(String title) throws IOException {
        return TinyRom.write(folder.resolve(title + ".gb"), "3E55 E047 @0134 " + title + " @014B 01");
    }

    @ParameterizedTest
    @CsvSource({TETRIS + ", 0xFFFF00", ZELDA + ", 0xFF8484", "4E4F4E45, 0x7BFF31"})
    void thePaletteGivesADmgWhatACgbChooses(String title, int rgb) throws IOException {
        Path png = folder.resolve("cgb.png");
        succeed("dump", rom(title), "--model=cgb", "--frames=5", "-o", png);

        assertThat(Screenshot.read(png).rgb(0, 0)).isEqualTo(rgb);
        succeed("test", rom(title), "--palette=cgb-auto", "--frames=5", "--expect", png, "--output-dir", folder);
    }

    @Test
    void onePainterFollowsFromGameToGame() throws IOException, UserError {
        var painter = new Painter(Palette.parse("cgb-auto"), false);
        GameBoy tetris = Rom.read(rom(TETRIS)).start(Model.DMG, null);
        GameBoy zelda = Rom.read(rom(ZELDA)).start(Model.DMG, null);
        tetris.runFrames(3);
        zelda.runFrames(3);

        assertThat(painter.paintNext(tetris.frame()).rgb(0, 0)).isEqualTo(0xFFFF00);
        assertThat(painter.paintNext(zelda.frame()).rgb(0, 0)).isEqualTo(0xFF8484);
    }
}
