package sixelboy.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import sixelboy.app.Program;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Tools;
import sixelboy.testkit.terminal.Screenshot;
import sixelboy.testkit.terminal.WaylandDesktop;
import sixelboy.testkit.terminal.XDesktop;

/** Held keys, focus, resizing and exposure in real terminals, with real key presses and screenshots. */
class RealTerminalsIT extends PlaySandbox {
    @Test
    void xtermHoldsRightOverATapUntilTheFocusGoes() throws Exception {
        Tools.require("xset");
        try (var desktop = new XDesktop(home, 900, 320)) {
            var other = desktop.xterm(new ProcessBuilder("cat"), "-geometry", "20x5+700+0");
            var game = desktop.sixelXterm(80, 24, sixelboy(rom("probes/buttons.gb")));
            desktop.awaitPicture(buttonsAfter().scaled(2));
            awaitKeymap(game);
            // With repeats off, only the X server can tell that a key is still down.
            desktop.run("xset", "r", "off");
            desktop.keyDown("Right");
            desktop.tap("x");
            desktop.run("xdotool", "sleep", "1");
            desktop.awaitPicture(buttonsAfter("+right", "+a", "-a").scaled(2));

            desktop.focus(other.id());
            desktop.awaitPicture(buttonsAfter("+right", "+a", "-a", "-right").scaled(2));
            desktop.tap("z");
            desktop.keyUp("Right");
            desktop.focus(game.id());
            desktop.tap("Return");
            desktop.awaitPicture(buttonsAfter("+right", "+a", "-a", "-right", "+start", "-start")
                    .scaled(2));
        }
    }

    /** The program connects to the X server after its first picture, on a thread that then ends. */
    private static void awaitKeymap(XDesktop.Window xterm) {
        Path java = Path.of(
                "/proc/" + xterm.process().children().findFirst().orElseThrow().pid());
        var loader = new ProcessBuilder("sh", "-c", "grep -q libxcb maps && ! grep -qs 'terminal keyb' task/*/comm");
        Await.until(
                "the keymap",
                () -> Finished.run(loader.directory(java.toFile())).status() == 0);
    }

    @Test
    void xtermKeepsThePictureThroughResizingAndExposure() throws Exception {
        Tools.require("xrefresh");
        try (var desktop = new XDesktop(home, 700, 640)) {
            var game = desktop.sixelXterm(80, 24, sixelboy(rom("probes/buttons.gb")));
            desktop.awaitPicture(buttonsAfter().scaled(2));
            awaitKeymap(game);
            desktop.run("xdotool", "windowsize", game.id(), "120", "100");
            Await.until("no picture", () -> desktop.screenshot().find(white(20)).isEmpty());
            desktop.run("xdotool", "windowsize", game.id(), "678", "624");
            desktop.awaitPicture(buttonsAfter().scaled(4));

            // As many patches as xterm remembers images, so that they push out the whole picture before them.
            String[] changes = new String[16];
            for (int i = 0; i < changes.length; i += 2) {
                desktop.run("xdotool", "key", "x", "sleep", "0.05");
                changes[i] = "+a";
                changes[i + 1] = "-a";
            }
            Screenshot picture = buttonsAfter(changes).scaled(4);
            Screenshot.Point corner = desktop.awaitPicture(picture);
            Await.until("the picture to survive an exposure", () -> {
                desktop.run("xrefresh", "-solid", "blue");
                desktop.run("xdotool", "sleep", "0.3");
                return desktop.screenshot().find(picture).isPresent();
            });
            assertThat(corner).isEqualTo(new Screenshot.Point(3 * XDesktop.CELL_WIDTH, XDesktop.CELL_HEIGHT));
        }
    }

    private static Screenshot white(int size) {
        return new Screenshot(size, size, (x, y) -> 0xFFFFFF);
    }

    @Test
    void xtermWithSixteenRegistersAndAWideBorderShowsEveryColour() throws Exception {
        try (var desktop = new XDesktop(home, 600, 420)) {
            Path rom = rom("probes/colours.gbc");
            Files.writeString(recording(), "10 end\n");
            Screenshot picture = replay(rom).scaled(2);
            desktop.xterm(
                    sixelboy(rom), "-xrm", "XTerm*decGraphicsID: 340", "-b", "30", "-sb", "-geometry", "80x24+0+0");
            desktop.awaitPicture(picture);
        }
    }

    @Test
    void mltermHoldsRightOverATap() throws Exception {
        Tools.require("mlterm");
        try (var desktop = new XDesktop(home, 900, 600)) {
            ProcessBuilder game = sixelboy(rom("probes/buttons.gb"), "--scale=2");
            Process mlterm = desktop.start(List.of("mlterm", "-g", "80x24+0+0", "-e"), game);
            var window = new XDesktop.Window(mlterm, desktop.findWindow("--class", "mlterm"));
            desktop.focus(window.id());
            desktop.awaitPicture(buttonsAfter().scaled(2));
            awaitKeymap(window);
            desktop.run("xdotool", "keydown", "Right", "key", "x", "sleep", "1");
            desktop.awaitPicture(buttonsAfter("+right", "+a", "-a").scaled(2));
        }
    }

    @Test
    void footHoldsRightOverATapAndAMenuLeavesThePictureExact() throws Exception {
        try (var desktop = new WaylandDesktop(home, 700, 500)) {
            desktop.foot(sixelboy(rom("probes/buttons.gb"), "--scale=3"));
            desktop.awaitPicture(buttonsAfter().scaled(3));
            desktop.keys("-s 200 -P Right -s 200 -k x -s 900 -k z -s 200 -p Right -s 100");
            Screenshot picture =
                    buttonsAfter("+right", "+a", "-a", "+b", "-b", "-right").scaled(3);
            desktop.awaitPicture(picture);
            desktop.keys("-s 200 -k Escape -s 100");
            Await.until("the menu", () -> desktop.screenshot().find(picture).isEmpty());
            desktop.keys("-s 200 -k Escape -s 100");
            desktop.awaitPicture(picture);
        }
    }

    /** This tmux may or may not have Sixel, but the xterm around it has none. */
    @Test
    void tmuxGetsHalfBlocksAndKeys() throws Exception {
        Tools.require("tmux");
        try (var desktop = new XDesktop(home, 1000, 1000)) {
            String socket = home.resolve("tmux").toString();
            ProcessBuilder inTmux = Program.through(
                    sixelboy(rom("probes/buttons.gb")), "tmux", "-u", "-S", socket, "-f", "/dev/null", "new-session");
            inTmux.environment().put("LC_ALL", "C.UTF-8");
            desktop.xterm(inTmux, "-geometry", "160x76+0+0", "-fn", "6x12", "-bg", "black");
            try {
                desktop.awaitPicture(buttonsAfter().scaled(6));
                desktop.tap("x");
                desktop.awaitPicture(buttonsAfter("+a", "-a").scaled(6));
            } finally {
                desktop.run("tmux", "-S", socket, "kill-server");
            }
        }
    }
}
