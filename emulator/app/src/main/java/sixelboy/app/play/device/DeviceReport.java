package sixelboy.app.play.device;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import sixelboy.terminal.session.Finding;
import sixelboy.terminal.session.HostSystem;

/** What {@code doctor} finds out about sound and gamepads. Names are their makers', and must be shown as plain text. */
public record DeviceReport(Finding sound, Finding gamepads) {
    private static final int PATIENCE_SECONDS = 5;
    private static final String NO_SDL =
            "SDL is included for Linux (glibc), Windows and macOS, on x86-64 and ARM64. Games play without it.";
    private static final String FORWARD_SOUND = "Connect with ssh -R /tmp/pulse-$USER:$XDG_RUNTIME_DIR/pulse/native,"
            + " and here set PULSE_SERVER=unix:/tmp/pulse-$USER and, in ~/.config/pulse/client.conf, enable-shm = no."
            + " Delete that socket here before you connect again.";
    private static final Finding PADS_OVER_SSH = Finding.healthy("none over ssh");

    /** Opens for a moment the devices that a game would. */
    public static DeviceReport take(Path cache, Map<String, String> environment) {
        DeviceAccess access = DeviceAccess.in(environment);
        if (!access.sound()) {
            String cure = FORWARD_SOUND + " For this machine's own speakers and pads, set SIXELBOY_HOST_DEVICES=1.";
            return new DeviceReport(new Finding("ssh does not carry it.", cure), PADS_OVER_SSH);
        }
        String cure = access.driver().isEmpty() ? soundCure(HostSystem.current(environment)) : FORWARD_SOUND;
        var silence = new Finding("no answer in " + PATIENCE_SECONDS + " seconds", cure);
        var errors = new NativeErrors();
        try {
            return CompletableFuture.supplyAsync(() -> examine(cache, access, cure, errors))
                    .completeOnTimeout(
                            new DeviceReport(silence, Finding.healthy("not checked")),
                            PATIENCE_SECONDS,
                            TimeUnit.SECONDS)
                    .join();
        } finally {
            errors.restore();
        }
    }

    private static String soundCure(HostSystem system) {
        return switch (system) {
            case LINUX -> "Start PipeWire or PulseAudio, and install libpulse0.";
            case WSL -> "Install libpulse0. WSL 2 carries sound; wsl --update brings it up to date.";
            case WINDOWS -> "Choose an output in Settings > System > Sound.";
            case MACOS -> "Choose an output in System Settings > Sound.";
        };
    }

    /** Having no pad is no fault, unless Linux lists one that we may not read. */
    private static Finding noPads() {
        File[] locked = new File("/dev/input/by-id")
                .listFiles(file -> file.getName().endsWith("-event-joystick") && !file.canRead());
        return locked == null || locked.length == 0
                ? Finding.healthy("none")
                : new Finding(locked[0] + " cannot be read.", "Join the group 'input', and log in again.");
    }

    private static DeviceReport examine(Path cache, DeviceAccess access, String soundCure, NativeErrors errors) {
        try {
            Sdl.load(cache);
        } catch (IOException e) {
            return new DeviceReport(
                    new Finding(String.valueOf(e.getMessage()), NO_SDL), Finding.healthy("not checked"));
        }
        errors.silence();
        return new DeviceReport(examineSound(access, soundCure), access.gamepads() ? examinePads() : PADS_OVER_SSH);
    }

    private static Finding examineSound(DeviceAccess access, String cure) {
        try (var output = new SdlOutput(access.driver())) {
            return Finding.healthy(output.name());
        } catch (IOException e) {
            return new Finding("none (" + e.getMessage() + ")", cure);
        }
    }

    private static Finding examinePads() {
        try {
            List<String> names = Gamepads.names();
            return names.isEmpty() ? noPads() : Finding.healthy(String.join(", ", names));
        } catch (IOException e) {
            return new Finding("none (" + e.getMessage() + ")", "Play with the keys.");
        }
    }
}
