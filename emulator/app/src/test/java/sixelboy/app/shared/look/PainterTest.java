package sixelboy.app.shared.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.rom.Rom;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.SixelEncoder;
import sixelboy.core.Button;
import sixelboy.core.Frame;
import sixelboy.core.GameBoy;
import sixelboy.testkit.Project;
import sixelboy.testkit.terminal.Screenshot;

class PainterTest {
    @Test
    void aFrameOfOver256ColoursStaysExact() throws UserError {
        Frame frame = run("colours.gbc").frame();

        IndexedImage image = new Painter(Palette.REFERENCE, true).paint(frame);

        assertThat(image.colourCount()).isEqualTo(432);
        assertThat(new Screenshot(160, 144, image::rgb)).isEqualTo(new Screenshot(160, 144, frame::rgb));
    }

    /** One painter gets runs of frames from each ROM in turn, so that it meets every kind of change. */
    @Test
    void aRunOfFramesIsPaintedAsEachWouldBeAlone() throws UserError {
        var painter = new Painter(Palette.REFERENCE, false);
        var encoder = new SixelEncoder();
        for (String rom : List.of("../afterglow.gb", "colours.gbc", "blink.gb", "colours.gbc", "../afterglow.gb")) {
            GameBoy gameBoy = run(rom);
            for (int frame = 0; frame < (rom.startsWith("..") ? 200 : 4); frame++) {
                gameBoy.setButtons(frame % 20 < 10 ? Button.START.mask() * (frame < 20 ? 1 : 0) | Button.A.mask() : 0);
                gameBoy.runFrame();
                IndexedImage image = painter.paintNext(gameBoy.frame());
                assertThat(new Screenshot(160, 144, image::rgb))
                        .isEqualTo(new Screenshot(160, 144, gameBoy.frame()::rgb));
                assertThat(IntStream.range(0, image.colourCount()).map(image::colour))
                        .doesNotHaveDuplicates();
                IndexedImage plain = new IndexedImage(
                        160,
                        144,
                        IntStream.range(0, image.colourCount())
                                .map(image::colour)
                                .toArray());
                for (int at = 0; at < 160 * 144; at++) {
                    plain.set(at % 160, at / 160, image.index(at % 160, at / 160));
                }
                assertThat(encoder.encode(image, 1)).isEqualTo(new SixelEncoder().encode(plain, 1));
            }
        }
    }

    @Test
    void eachLayerTakesItsOwnColoursAndBlendingMixesThem() throws UserError {
        var painter = new Painter(
                Palette.parse(
                        "#F0F0F0,#000001,#000002,#000003, 100000,200000,300000,401000, 1A1A1A 2a2a2a 3a3a3a 4a4a4a"),
                false);
        GameBoy gameBoy = run("blink.gb");
        var previous = new Frame();
        previous.copyFrom(gameBoy.frame());
        gameBoy.runFrame();
        IndexedImage blended = Painter.newImage();

        painter.blend(gameBoy.frame(), previous, blended);

        assertThat(new int[] {
                    painter.paint(previous).rgb(80, 72),
                    painter.paint(gameBoy.frame()).rgb(80, 72)
                })
                .containsExactlyInAnyOrder(0xF0F0F0, 0x401000);
        assertThat(blended.rgb(80, 72)).isEqualTo(0x988078);
        assertThat(blended.rgb(0, 0)).isEqualTo(0xF0F0F0);
    }

    @Test
    void correctionSoftensPureColoursAndKeepsGreysNeutral() throws UserError {
        var correction = new ColourCorrection();
        Frame frame = run("colours.gbc").frame();

        assertThat(correction.rgb(0)).isZero();
        assertThat(correction.rgb(0x7FFF)).isEqualTo(0xFFFFFF);
        assertThat(correction.rgb(0x4210) % 0x010101).isZero();
        assertThat(correction.rgb(0x001F)).isEqualTo(0xF1343B);
        assertThat(new Painter(Palette.DEFAULT, true).paint(frame).rgb(70, 70))
                .isEqualTo(correction.rgb(frame.colour(70, 70)))
                .isNotEqualTo(frame.rgb(70, 70));
    }

    @Test
    void aPaletteIsFoundAgainByItsName() throws UserError {
        Palette own = Palette.parse(" e0f8d0, 88c070,#346856 081820");

        assertThat(own.name()).isEqualTo("#E0F8D0,#88C070,#346856,#081820");
        assertThat(Palette.parse(own.name())).isEqualTo(own);
        assertThat(Palette.parse("Gray")).isEqualTo(Palette.GREY);
        for (Palette preset : Palette.PRESETS) {
            assertThat(Palette.parse(preset.name())).isEqualTo(preset);
        }
        assertThatThrownBy(() -> Palette.parse("#000000,#111111")).hasMessageContaining("not 2");
        assertThatThrownBy(() -> Palette.parse("#000,#111,#222,#333")).hasMessageContaining("'#000' is not a colour");
    }

    private static GameBoy run(String probe) throws UserError {
        Rom rom = Rom.read(Project.file("roms/probes/" + probe));
        GameBoy gameBoy = rom.start(rom.info().bestModel(), null);
        gameBoy.runFrames(30);
        return gameBoy;
    }
}
