package sixelboy.app.play.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sixelboy.app.Program;
import sixelboy.terminal.cells.Rect;
import sixelboy.testkit.Await;
import sixelboy.testkit.Project;
import sixelboy.testkit.Tools;
import sixelboy.testkit.terminal.Screenshot;
import sixelboy.testkit.terminal.XDesktop;

/** Afterglow, played with no options in real terminals. Each step's last screenshot is kept in {@code target/clients}. */
@Tag("clients")
class ClientsIT {
    private static final Path ROM = Project.file("roms/afterglow.gb");
    private static final Path SCRIPT = Project.file("roms/flight.input");
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 920;

    private static final String SMALL_FONT = "-misc-fixed-medium-r-semicondensed--12-110-75-75-c-60-iso10646-1";

    private static final String TMUX = "tmux -u -T RGB -S tmux.socket -f tmux.conf new-session";

    /** The height of the tallest cell here, in pixels. */
    private static final int CELL = 24;

    /** The most that the cube of 256 colours is off. */
    private static final int CUBE = 48;

    /** The first frames are plain, so one that is half drawn would pass for a whole, smaller picture. */
    private static final int OPENING = 60;

    /** Waits for Enter, runs the game, and then notes what is typed for a while, and where the cursor is. */
    private static final String SHELL = """
            echo $$ >shell.pid; read -r _; stty -g >before
            "$@"
            stty -g >after; stty raw -echo min 0 time 20; printf '\\033[6n'; cat >typing; mv typing typed
            exec sleep 600""";

    private static Footage footage;

    @TempDir
    Path home;

    private XDesktop desktop;
    private Client client;

    /** {@code -Dclient=REGEX} picks some by name. */
    static Stream<Client> clients() {
        String wanted = System.getProperty("client", ".*");
        return Stream.of(withImages(), withBlocks())
                .flatMap(List::stream)
                .filter(client -> client.name().matches(wanted));
    }

    private static List<Client> withImages() {
        Client konsole = Client.of("Konsole", "dbus-run-session -- konsole --nofork -e");
        Client xterm = Client.of("xterm", "xterm -ti vt340 -e");
        // Debian 12's tmux has no Sixel, so .ci/clients puts a later one here.
        String path = "PATH=" + Project.file("target/sixel-tmux") + File.pathSeparator + System.getenv("PATH");
        return List.of(
                xterm,
                Client.of("xterm", List.of("env", path, "xterm", "-ti", "vt340", "-e"))
                        .running("Sixel tmux", TMUX),
                Client.of("mlterm", "mlterm -e"),
                Client.of("kitty", "kitty -o cursor_blink_interval=0").watchedFor(60),
                konsole,
                konsole.after("ctrl+plus"),
                konsole.after("ctrl+minus"),
                konsole.with("--graphics=sixel").after("ctrl+plus"),
                xtermJs("1", "14", "webgl"),
                xtermJs("1", "13", "dom").within(1, 2, 1),
                // The browser enlarges these pictures, with soft edges.
                xtermJs("1.25", "12", "webgl").within(3, 4, 5.5),
                xtermJs("2", "12", "webgl").within(4, 4, 5.5));
    }

    /** In a reduced picture, sextants have a mean error of about 5.5, half blocks 8, and missing characters 10. */
    private static List<Client> withBlocks() {
        Client vte = Client.of("VTE", "dbus-run-session -- xfce4-terminal --disable-server -x");
        Client roomy = Client.of("roomy xterm", "xterm -tn xterm-256color -fn " + SMALL_FONT + " -e");
        String screen = "env COLORTERM=truecolor screen -U -c /dev/null";
        String mosh = "env COLORTERM=truecolor mosh --local --bind-server=127.0.0.1 127.0.0.1 --";
        return List.of(
                Client.of("Alacritty", "alacritty -e").within(CELL, 8, 9.3),
                vte.within(CELL, 8, 7),
                vte.running("tmux", TMUX).within(CELL, 8, 7),
                vte.running("screen", screen).within(CELL, CUBE, 18),
                roomy.running("tmux", TMUX),
                roomy.running("screen", screen).within(0, CUBE, 15),
                roomy.running("mosh", mosh));
    }

    private static Client xtermJs(String zoom, String fontSize, String renderer) {
        String program = Project.file("testkit/xterm-js/terminal.mjs").toString();
        return Client.of(
                String.join(" ", "xterm.js", zoom, fontSize, renderer),
                List.of("node", program, zoom, fontSize, renderer));
    }

    @BeforeAll
    static void dumpEveryFrame(@TempDir Path folder) throws IOException, InterruptedException {
        footage = new Footage(folder, ROM, SCRIPT);
    }

    /** A multiplexer's server is no child of the terminal, but ends with the shell in it. */
    @AfterEach
    void stop() throws IOException {
        if (Files.exists(home.resolve("shell.pid"))) {
            ProcessHandle.of(Long.parseLong(read("shell.pid").strip())).ifPresent(shell -> {
                shell.descendants().forEach(ProcessHandle::destroyForcibly);
                shell.destroyForcibly();
            });
        }
        if (desktop != null) {
            desktop.close();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("clients")
    void showsAMovingGameClosesMenusWithoutATraceAndLeavesTheShellClean(Client tried) throws Exception {
        client = tried;
        Screenshot shell = startShell();
        desktop.tap("Return");
        Rect picture = Await.value("the picture", () -> findPicture(shell));
        watch(picture);
        useMenus(picture);
        quit(shell);
    }

    private Screenshot startShell() throws Exception {
        Tools.require(client.command().get(0));
        desktop = new XDesktop(home, WIDTH, HEIGHT);
        desktop.maximiseWindows();
        Files.writeString(home.resolve("tmux.conf"), "set -g status off\n");
        Files.writeString(home.resolve("shell.sh"), SHELL);
        ProcessBuilder game = Program.in(home, Files.copy(ROM, home.resolve("game.gb")), "--input", SCRIPT);
        game.command().addAll(client.options());
        game.environment().remove("NO_COLOR");
        game.environment()
                .putAll(Map.of("LC_ALL", "C.UTF-8", "LIBGL_ALWAYS_SOFTWARE", "1", "XDG_RUNTIME_DIR", home.toString()));
        // Alacritty sets HOME to the account's own, where the game would leave its files.
        desktop.start(client.command(), Program.through(game, "env", "HOME=" + home, "sh", "shell.sh"));
        Await.until("the shell", () -> Files.exists(home.resolve("shell.pid")));
        desktop.run("xdotool", "sleep", "2");
        for (String key : client.keys()) {
            desktop.run("xdotool", "key", key, "sleep", "2");
        }
        return screenshot("0-shell");
    }

    private Optional<Rect> findPicture(Screenshot shell) throws IOException {
        Screenshot screen = screenshot("1-start");
        Rect block = new Difference(shell, screen, Rect.EMPTY).block();
        if (block.width() < 2 * 160 || block.height() < 2 * 144) {
            return Optional.empty();
        }
        Screenshot picture = crop(screen, block);
        int number = footage.nearest(picture);
        return Optional.of(block)
                .filter(unused -> number > OPENING && footage.strayPixels(picture, number, client) == 0);
    }

    /** On a busy machine a terminal may stall between two strips, so one look in five may fail. */
    private void watch(Rect area) throws IOException {
        Set<Integer> seen = new HashSet<>();
        int looks = 0;
        int wrong = 0;
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(client.seconds());
        for (; looks < 5 || System.nanoTime() < end; looks++) {
            Screenshot picture = crop(screenshot("2-moving"), area);
            int number = footage.nearest(picture);
            wrong += footage.strayPixels(picture, number, client) > 0 ? 1 : 0;
            seen.add(number);
        }
        assertThat(wrong).as("looks with stray pixels, of %d", looks).isLessThanOrEqualTo(looks / 5);
        assertThat(seen).hasSizeGreaterThan(2);
    }

    /** The list of states has a preview, and the help is the largest menu. */
    private void useMenus(Rect area) throws Exception {
        // A step takes the sign of the pause off the picture.
        desktop.run("xdotool", "key", "k", "sleep", "5", "key", "p", "key", "n");
        Screenshot before = awaitStillFrame("3-paused", area);
        for (String menu : new String[] {"t", "h"}) {
            Screenshot paused = desktop.screenshot();
            desktop.tap(menu);
            Await.until(
                    "the menu",
                    () -> new Difference(paused, screenshot("4-menu-" + menu), Rect.EMPTY).pixels() > 50_000);
            desktop.run("xdotool", "sleep", "1");
            screenshot("4-menu-" + menu);
            desktop.tap("Escape");
            awaitStillFrame("5-closed", area);
            // mlterm's soft lines reach into the next cell, so some shades depend a little on the order of drawing.
            Await.until(
                    "all beside the picture to be as it was",
                    () -> new Difference(before, screenshot("5-closed"), area.inset(-1, -1)).contrast() < 32);
        }
    }

    private Screenshot awaitStillFrame(String step, Rect area) {
        return Await.value("a frame that stands still", () -> {
            Screenshot earlier = desktop.screenshot();
            desktop.run("xdotool", "sleep", "1");
            Screenshot screen = screenshot(step);
            Screenshot picture = crop(screen, area);
            int number = footage.nearest(picture);
            boolean right = footage.wrongPixels(picture, number, client) == 0
                    && footage.meanError(picture, number) <= client.meanError();
            return Optional.of(screen).filter(unused -> right && screen.equals(earlier));
        });
    }

    private void quit(Screenshot shell) throws Exception {
        desktop.tap("ctrl+c");
        Await.until("the shell again", () -> Files.exists(home.resolve("typed")));
        assertThat(read("after")).isEqualTo(read("before"));
        assertThat(read("typed"))
                .as("only the cursor's place, near the top left")
                .matches("\033\\[[1-4];1R");
        Await.until(
                "no more than a line of text",
                () -> new Difference(shell, screenshot("6-left"), Rect.EMPTY).pixels() < 3_000);
    }

    private Screenshot screenshot(String step) throws IOException {
        Screenshot screen = desktop.screenshot();
        Path folder =
                Project.file("emulator/app/target/clients/" + client.name().replaceAll("[^\\w.]+", "-"));
        screen.write(Files.createDirectories(folder).resolve(step + ".png"));
        return screen;
    }

    private static Screenshot crop(Screenshot screen, Rect area) {
        return screen.crop(area.x(), area.y(), area.width(), area.height());
    }

    private String read(String file) throws IOException {
        return Files.readString(home.resolve(file));
    }
}
