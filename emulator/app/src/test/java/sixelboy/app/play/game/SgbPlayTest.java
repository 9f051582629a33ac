package sixelboy.app.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sixelboy.app.play.settings.Setting;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.core.Button;
import sixelboy.core.Model;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.terminal.Screenshot;

/** What {@code auto} does with a game that is made for the Super Game Boy. */
class SgbPlayTest extends GameSandbox {
    /** Sends MLT_REQ for two pads, whose bytes follow it, and goes on to the game. */
    private static final String ASK_FOR_TWO_PADS =
            "212502 0E00 AF E2 3E30 E2 0611 1E08 2A 57 3E10 CB1A 3802 3E20 E2 3E30 E2 1D 20F1 05 20EA C35001 8901";

    private byte[] bytes;

    @BeforeEach
    void markTheGame() throws IOException {
        bytes = Files.readAllBytes(rom);
        bytes[0x146] = 0x03;
        bytes[0x14B] = 0x33;
        Files.write(rom, bytes);
    }

    private Model model() {
        return game.thread().status().model();
    }

    private void useSettingsFile(String text) throws IOException, UserError {
        quit();
        Files.createDirectories(folders.settingsFile().getParent());
        Files.writeString(folders.settingsFile(), "rewind = false\n" + text);
        settings = Settings.load(folders, disk);
    }

    private void giveAPalette() throws UserError {
        quit();
        settings.overridePalette("grey");
    }

    @Test
    void itGetsItsColoursUnlessTheCommandLineIsForADmg() throws IOException, UserError {
        useSettingsFile("palette = 'amber'");
        open();
        play(0.1);
        assertThat(model()).isEqualTo(Model.SGB);
        assertThat(screen.rgb(0, 7)).isEqualTo(0xFFEFCE);

        open(Setup.of(rom, null, Files.writeString(home.resolve("a.input"), "5 +a")), null, 0, true);
        assertThat(model()).as("with a script that names no model").isEqualTo(Model.DMG);
        Path bootRom = Files.write(home.resolve("boot.bin"), new byte[256]);
        open(new Setup(rom, List.of(), null, null, null, bootRom), null, 0, true);
        act(Acts::reset);
        assertThat(model()).isEqualTo(Model.DMG);
        giveAPalette();
        openFresh();
        assertThat(model()).isEqualTo(Model.DMG);
    }

    @Test
    void aGameWhoseHeaderDoesNotUnlockItOrIsInColourStaysAsItWas() throws IOException, UserError {
        bytes[0x14B] = 0x01;
        Files.write(rom, bytes);
        open();
        assertThat(model()).isEqualTo(Model.DMG);
        bytes[0x14B] = 0x33;
        bytes[0x143] = (byte) 0x80;
        Files.write(rom, bytes);
        open();
        assertThat(model()).isEqualTo(Model.CGB);
    }

    @Test
    void aPlaceAndAStateOfADmgGoOnAsTheyWereUntilAReset() throws IOException, UserError {
        giveAPalette();
        open();
        saveInGame();
        act(acts -> acts.saveState(1));
        useSettingsFile("");
        open();
        assertThat(game.hasCarriedOn()).isTrue();
        assertThat(model()).isEqualTo(Model.DMG);
        play(3);
        int frames = framesShown();

        giveAPalette();
        open();
        assertThat(framesShown()).as("one place serves both").isEqualTo(frames);

        useSettingsFile("");
        open();
        act(Acts::reset);
        play(1);
        assertThat(model()).isEqualTo(Model.SGB);
        assertThat(savesShown()).isEqualTo(1);
        open();
        assertThat(model()).isEqualTo(Model.SGB);
        act(acts -> acts.loadState(1));
        assertThat(model()).isEqualTo(Model.DMG);
        act(Acts::undo);
        assertThat(model()).isEqualTo(Model.SGB);
    }

    @Test
    void aPaletteLeavesThePlaceOfASuperGameBoyAlone() throws IOException, UserError {
        open();
        saveInGame();
        int frames = framesShown();
        giveAPalette();
        open();
        assertThat(model()).isEqualTo(Model.DMG);
        assertThat(game.lastPlace()).isNotNull();
        buttons.hold(Button.B.mask(), 0);
        play(1);

        useSettingsFile("");
        open();
        assertThat(model()).isEqualTo(Model.SGB);
        assertThat(framesShown()).isEqualTo(frames);
    }

    @Test
    void theSecondPlayersButtonsReachTheGameAndItsRecording() throws IOException, UserError {
        ByteBuffer.wrap(bytes)
                .put(0x100, HexFormat.of().parseHex("00C30002"))
                .put(0x200, HexFormat.of().parseHex(ASK_FOR_TWO_PADS.replace(" ", "")));
        Files.write(rom, bytes);
        Path recording = home.resolve("two.input");
        open(Setup.of(rom, null, null), recording, 0, true);
        play(0.1);
        assertThat(game.thread().status().pads()).isEqualTo(2);
        secondButtons.hold(Button.START.mask(), 0);
        play(0.1);
        quit();
        assertThat(Files.readString(recording)).contains("model sgb", " +2:start");
    }

    @Test
    void onlyOnPutsABorderAroundAColourGame() throws IOException, UserError {
        rom = Files.copy(Corpus.require("games/libbet.gb"), home.resolve("libbet.gb"));
        open();
        play(0.5);
        assertThat(game.thread().status().hasBorder()).isFalse();
        int middle = screen.rgb(80, 72);

        settings.override(Setting.BORDER, "on");
        game.thread().applySettings();
        game.thread().setRoomForBorder(true);
        move(Motion.PAUSED, 0.1);
        game.thread().step();
        clock.settle();
        assertThat(game.thread().status().hasBorder()).isTrue();
        assertThat(model()).isEqualTo(Model.CGB);
        assertThat(screen.rgb(48 + 80, 40 + 72)).isEqualTo(middle);
        Screenshot expected = Screenshot.read(Corpus.require("sgb-frames/libbet.png"));
        assertThat(new Screenshot(256, 40, screen::rgb)).isEqualTo(expected.crop(0, 0, 256, 40));
    }
}
