package sixelboy.testkit.terminal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Tools;

/** Xvfb, with no window manager unless one is asked for. An xterm's cells are 6x13 pixels. */
public final class XDesktop extends Desktop {
    public static final int CELL_WIDTH = 6;
    public static final int CELL_HEIGHT = 13;

    // Offsets in the header of an XWD file.
    private static final int HEADER_SIZE = 0;
    private static final int WIDTH = 16;
    private static final int HEIGHT = 20;
    private static final int BYTES_PER_LINE = 48;
    private static final int COLOUR_COUNT = 76;
    private static final int COLOUR_SIZE = 12;

    /** A terminal's process, and the id that xdotool knows its window by. */
    public record Window(Process process, String id) {}

    /** Starts a server with a screen of so many pixels, and keeps its files in a temporary folder. */
    public XDesktop(Path temporary, int width, int height) throws IOException {
        super(temporary);
        Tools.require("Xvfb", "xterm", "xdotool");
        var server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor");
        server.command().addAll(List.of("-fbdir", folder.toString(), "-screen", "0", width + "x" + height + "x24"));
        String number = start(server).inputReader(StandardCharsets.UTF_8).readLine();
        environment.put("DISPLAY", ":" + Objects.requireNonNull(number, "Xvfb did not start"));
    }

    /** Starts a window manager that makes each new window fill the screen, and gives it the focus. */
    public void maximiseWindows() throws IOException {
        Tools.require("openbox");
        Path config = Files.writeString(folder.resolve("openbox.xml"), """
                <openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
                  <application class="*"><decor>no</decor><maximized>yes</maximized></application>
                </applications></openbox_config>""");
        var openbox = new ProcessBuilder("openbox", "--config-file", config.toString(), "--startup", "touch managed");
        openbox.directory(folder.toFile()).environment().put("HOME", folder.toString());
        start(openbox);
        Await.until("the window manager", () -> Files.exists(folder.resolve("managed")));
    }

    /** Runs a program in {@code xterm -ti vt340}, white on black, with no border, at the top left, with the focus. */
    public Window sixelXterm(int columns, int rows, ProcessBuilder program) throws IOException, InterruptedException {
        String geometry = columns + "x" + rows + "+0+0";
        return xterm(
                program, "-ti", "vt340", "-geometry", geometry, "-b", "0", "-bw", "0", "-bg", "black", "-fg", "white");
    }

    /** Runs a program in an xterm with these options and no others, and gives it the focus. */
    public Window xterm(ProcessBuilder program, String... options) throws IOException, InterruptedException {
        List<String> terminal = new ArrayList<>(List.of("xterm"));
        terminal.addAll(List.of(options));
        terminal.add("-e");
        Process process = start(terminal, program);
        var window = new Window(process, findWindow("--pid", String.valueOf(process.pid())));
        focus(window.id());
        return window;
    }

    /** Waits for a window that {@code xdotool search} finds with these arguments, and returns its id. */
    public String findWindow(String... search) {
        var xdotool = new ProcessBuilder("xdotool", "search", "--onlyvisible");
        xdotool.command().addAll(List.of(search));
        xdotool.environment().putAll(environment);
        return Await.value("a window", () -> Finished.run(xdotool).out().lines().findFirst());
    }

    public void focus(String window) throws IOException, InterruptedException {
        run("xdotool", "windowfocus", "--sync", window);
    }

    /** Keys have their X names, such as "x" and "Return", or their numbers, which stand for places in any layout. */
    public void keyDown(String key) throws IOException, InterruptedException {
        run("xdotool", "keydown", key);
    }

    public void keyUp(String key) throws IOException, InterruptedException {
        run("xdotool", "keyup", key);
    }

    /** Presses and releases a key, or a chord such as "ctrl+c". */
    public void tap(String key) throws IOException, InterruptedException {
        run("xdotool", "key", key);
    }

    @Override
    public Screenshot screenshot() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
        int start = file.getInt(HEADER_SIZE) + COLOUR_SIZE * file.getInt(COLOUR_COUNT);
        int stride = file.getInt(BYTES_PER_LINE);
        ByteBuffer pixels = file.duplicate().order(ByteOrder.nativeOrder());
        return new Screenshot(
                file.getInt(WIDTH), file.getInt(HEIGHT), (x, y) -> pixels.getInt(start + y * stride + 4 * x));
    }
}
