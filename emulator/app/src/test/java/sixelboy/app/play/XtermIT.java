package sixelboy.app.play;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.app.Program;
import sixelboy.testkit.Await;
import sixelboy.testkit.Tools;
import sixelboy.testkit.terminal.Screenshot;
import sixelboy.testkit.terminal.XDesktop;

/** The whole program in a real xterm, with real key presses. */
class XtermIT extends PlaySandbox {
    private static final int SCALE = 4;
    private static final String PLACE_OF_Z = "52";
    private static final String PLACE_OF_X = "53";

    private XDesktop desktop;

    @BeforeEach
    void startDesktop() throws IOException {
        desktop = new XDesktop(home, 840, 660);
    }

    @AfterEach
    void stopDesktop() {
        if (desktop != null) {
            desktop.close();
        }
    }

    private Process play(Path rom) throws IOException, InterruptedException {
        return desktop.sixelXterm(110, 47, sixelboy(rom)).process();
    }

    private Screenshot.Point awaitButtons(String... changes) throws IOException {
        return desktop.awaitPicture(buttonsAfter(changes).scaled(SCALE));
    }

    @Test
    void screenEqualsTheDumpedFrameWithTheOverlayBelowIt() throws Exception {
        play(rom("probes/buttons.gb"));
        awaitButtons();
        desktop.keyDown("Right");
        desktop.tap("x");
        desktop.tap("Return");
        desktop.keyUp("Right");
        Screenshot picture =
                buttonsAfter("+right", "+a", "-a", "+start", "-start", "-right").scaled(SCALE);
        Screenshot.Point corner = desktop.awaitPicture(picture);

        Await.until("the status rows", () -> {
            Screenshot below =
                    desktop.screenshot().crop(corner.x(), corner.y() + picture.height(), picture.width(), 35);
            return litPixels(below) > 500;
        });
        desktop.tap("Escape");
        Await.until("the menu", () -> desktop.screenshot().find(picture).isEmpty());
        desktop.tap("Escape");
        assertThat(desktop.awaitPicture(picture)).isEqualTo(corner);
    }

    private static long litPixels(Screenshot area) {
        return IntStream.range(0, area.width() * area.height())
                .filter(at -> area.rgb(at % area.width(), at / area.width()) != 0)
                .count();
    }

    @Test
    void colourGameThatWasPlayedReplaysToThePictureOnScreen() throws Exception {
        Path rom = rom("afterglow.gb");
        Process xterm = play(rom);
        Await.until("the title", () -> litPixels(desktop.screenshot()) > 300_000);
        desktop.run("xdotool", "sleep", "0.5", "key", "Return", "keydown", "Up", "keydown", "x", "sleep", "1");
        desktop.run("xdotool", "keyup", "Up", "keyup", "x", "key", "p", "key", "n", "key", "c");
        Path screenshot = home.resolve("afterglow-1.png");
        Await.until("the screenshot", () -> Files.exists(screenshot) && endsWhole(screenshot));
        desktop.awaitPicture(Screenshot.read(screenshot));
        Screenshot screen = desktop.screenshot();
        desktop.tap("ctrl+c");
        Await.until("the end", () -> !xterm.isAlive());

        assertThat(Files.readString(recording())).contains("+start", "+up", "+a");
        assertThat(screen.find(replay(rom).scaled(SCALE))).isPresent();
    }

    private static boolean endsWhole(Path png) throws IOException {
        return Files.readString(png, ISO_8859_1).contains("IEND");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "fr"})
    void zAndXGoByPlaceAlsoWithCapsLock(String layout) throws Exception {
        Tools.require("setxkbmap");
        desktop.run("setxkbmap", layout);
        play(rom("probes/buttons.gb"));
        awaitButtons();
        desktop.tap("Caps_Lock");
        desktop.tap(PLACE_OF_Z);
        desktop.tap(PLACE_OF_X);
        awaitButtons("+b", "-b", "+a", "-a");
    }

    @Test
    void stockXtermCarriesTheGameIntoASixelOneOnOneKey() throws Exception {
        // Otherwise the new window would wait for a key, with a sign on its picture.
        Path config = Files.createDirectories(home.resolve(".config/sixelboy"));
        Files.writeString(config.resolve("settings.toml"), "offer-resume = false\n");
        ProcessBuilder program = Program.in(home, rom("probes/buttons.gb"), "--palette=reference");
        desktop.xterm(program, "-geometry", "80x24+0+0", "-bg", "black");
        Await.until("half blocks", () -> litPixels(desktop.screenshot()) > 40_000);
        Screenshot idle = desktop.screenshot();
        desktop.keyDown("x");
        long whileHeld = Await.value(
                "the press", () -> Optional.of(litPixels(desktop.screenshot())).filter(lit -> lit != litPixels(idle)));
        desktop.keyUp("x");
        Await.until("the release", () -> litPixels(desktop.screenshot()) != whileHeld);
        desktop.tap("v");
        awaitButtons("+a", "-a");
    }
}
