package sixelboy.testkit.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import sixelboy.testkit.Await;
import sixelboy.testkit.Tools;

/** Headless sway, on which foot fills the screen. */
public final class WaylandDesktop extends Desktop {
    private static final String NOBODY = "65534";
    private static final String FOR_EVER = "3600000";

    /** Starts a compositor with a screen of so many pixels, and keeps its files in a temporary folder. */
    public WaylandDesktop(Path temporary, int width, int height) throws IOException, InterruptedException {
        super(temporary);
        Tools.require("sway", "foot", "grim", "wtype", "setpriv");
        Path config = Files.writeString(
                folder.resolve("sway.conf"),
                "output HEADLESS-1 resolution %dx%d\ndefault_border none\nxwayland disable\n".formatted(width, height));
        var sway = new ProcessBuilder("sway", "-c", config.toString());
        if (run("id", "-u").equals("0")) {
            // Sway refuses to run as root.
            Files.setPosixFilePermissions(temporary, PosixFilePermissions.fromString("rwx--x--x"));
            run("chown", "-R", NOBODY, folder.toString());
            sway.command().addAll(0, List.of("setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups"));
        }
        sway.environment()
                .putAll(Map.of("WLR_BACKENDS", "headless", "WLR_RENDERER", "pixman", "WLR_LIBINPUT_NO_DEVICES", "1"));
        environment.put("XDG_RUNTIME_DIR", folder.toString());
        start(sway);
        Await.until("sway to listen", () -> Files.exists(folder.resolve("wayland-1")));
        environment.putAll(Map.of("WAYLAND_DISPLAY", "wayland-1", "LC_ALL", "C.UTF-8"));
        // Without a keyboard that stays, a window would gain and lose the focus around every key.
        start(new ProcessBuilder("wtype", "-s", FOR_EVER));
    }

    public Process foot(ProcessBuilder program) throws IOException {
        return start(
                List.of("foot", "--config", "/dev/null", "-o", "pad=0x0", "-o", "colors.background=000000"), program);
    }

    /** Plays keys in wtype's words: {@code -P Right -k x -p Right} holds Right over a tap of X. */
    public void keys(String script) throws IOException, InterruptedException {
        run(("wtype " + script).split(" "));
    }

    @Override
    public Screenshot screenshot() throws IOException, InterruptedException {
        Path png = folder.resolve("screenshot.png");
        run("grim", "-l", "0", png.toString());
        return Screenshot.read(png);
    }
}
