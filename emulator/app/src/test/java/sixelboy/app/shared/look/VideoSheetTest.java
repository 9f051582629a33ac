package sixelboy.app.shared.look;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.core.GameBoy.ANY_BANK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.InProcess;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Debugger;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;
import sixelboy.testkit.Project;

/** The console's own picture of random video memory is the reference. */
class VideoSheetTest {
    private static final int LCDC = 0xFF40;
    private static final int SCROLL = 200;

    private final Painter painter = new Painter(Palette.DEFAULT, false);

    private static GameBoy withRandomVideo(Model model, int control) {
        var rom = new byte[0x8000];
        rom[0x100] = 0x76;
        rom[0x143] = (byte) 0x80;
        var gameBoy = new GameBoy(rom, model);
        Debugger debugger = gameBoy.debugger();
        var random = new Random(control);
        gameBoy.runFrames(2);
        for (int i = 0; i < 0x4000; i++) {
            gameBoy.poke(model == Model.DMG ? 0 : i >> 13, 0x8000 + (i & 0x1FFF), random.nextInt(0x100));
        }
        for (int i = 0; i < 0x40; i++) {
            debugger.write(ANY_BANK, 0xFF68, i);
            debugger.write(ANY_BANK, 0xFF69, random.nextInt(0x100));
            debugger.write(ANY_BANK, 0xFF6A, i);
            debugger.write(ANY_BANK, 0xFF6B, random.nextInt(0x100));
        }
        for (int i = 0; i < 0xA0; i++) {
            gameBoy.poke(ANY_BANK, 0xFE00 + i, 0);
        }
        int[] registers = {LCDC, control, 0xFF42, SCROLL, 0xFF43, SCROLL, 0xFF47, 0x1B, 0xFF48, 0xE4, 0xFF49, 0x9C};
        for (int i = 0; i < registers.length; i += 2) {
            debugger.write(ANY_BANK, registers[i], registers[i + 1]);
        }
        return gameBoy;
    }

    @ParameterizedTest
    @CsvSource({"DMG, 0x91, MAP0", "DMG, 0x89, MAP1", "CGB, 0x81, MAP0", "CGB, 0x99, MAP1"})
    void aMapHasTheScreenInsideItsViewport(Model model, int control, VideoView view) {
        GameBoy gameBoy = withRandomVideo(model, control);
        gameBoy.runFrames(2);
        IndexedImage screen = painter.paint(gameBoy.frame());
        IndexedImage map = new VideoSheet(view, gameBoy, painter).image();

        for (int y = 0; y < Frame.HEIGHT; y++) {
            for (int x = 0; x < Frame.WIDTH; x++) {
                boolean onEdge = x % (Frame.WIDTH - 1) == 0 || y % (Frame.HEIGHT - 1) == 0;
                assertThat(map.rgb((x + SCROLL) & 0xFF, (y + SCROLL) & 0xFF))
                        .isEqualTo(onEdge ? 0xFF3030 : screen.rgb(x, y));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"DMG, 0x50", "CGB, 0x2D"})
    void aTallObjectLooksAsOnTheScreen(Model model, int attributes) {
        GameBoy gameBoy = withRandomVideo(model, 0x86);
        int[] object = {16, 8, 0x43, attributes};
        for (int i = 0; i < object.length; i++) {
            gameBoy.poke(ANY_BANK, 0xFE24 + i, object[i]);
        }
        gameBoy.runFrames(2);
        IndexedImage screen = painter.paint(gameBoy.frame());
        var sheet = new VideoSheet(VideoView.OBJECTS, gameBoy, painter);

        int opaque = 0;
        for (int pixel = 0; pixel < 8 * 16; pixel++) {
            int rgb = sheet.image().rgb(20 + pixel % 8, 28 + pixel / 8);
            if (rgb != sheet.image().rgb(17, 25)) {
                assertThat(rgb).isEqualTo(screen.rgb(pixel % 8, pixel / 8));
                opaque++;
            }
        }
        assertThat(opaque).isGreaterThan(64);
        assertThat(sheet.describe(1, 1)).startsWith("$FE24 object 9 y 16 x 8 tile $43");
    }

    @Test
    void eachThingHasItsAddress() {
        GameBoy gameBoy = withRandomVideo(Model.CGB, 0x81);
        gameBoy.poke(0, 0x9C22, 0xFF);
        gameBoy.poke(1, 0x9C22, 0x08);

        assertThat(new VideoSheet(VideoView.TILES, gameBoy, painter).describe(17, 16))
                .isEqualTo("$01:9010 tile $01");
        assertThat(new VideoSheet(VideoView.MAP1, gameBoy, painter).describe(2, 1))
                .isEqualTo("$9C22 (2,1) tile $FF at $01:8FF0 attr $08");
        assertThat(new VideoSheet(VideoView.PALETTES, gameBoy, painter).describe(5, 2))
                .startsWith("OCPS $12 palette 2 colour 1 = $");
    }

    @Test
    void dumpWritesAViewOverOneOfItsSizeButNotOverAnotherPicture(@TempDir Path folder) throws IOException {
        Path rom = Project.file("roms/afterglow.gb");
        Path png = folder.resolve("view.png");
        InProcess.succeed("dump", rom, "--frames=9", "--view=map0", "-o", png);
        InProcess.succeed("dump", rom, "--frames=9", "--view=MAP1", "-o", png);
        assertThat(ImageIO.read(png.toFile()).getHeight()).isEqualTo(256);

        Path reference = Files.copy(Project.file("roms/frames/title.png"), folder.resolve("title.png"));
        assertThat(InProcess.refusal("dump", rom, "--frames=9", "--view=tiles", "-o", reference))
                .contains("not a PNG of 256x192");
    }
}
