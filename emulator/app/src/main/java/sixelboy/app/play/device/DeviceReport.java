package sixelboy.app.play.device;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import sixelboy.app.shared.Wording;

/** What {@code doctor} says about sound and gamepads. */
public record DeviceReport(Finding sound, Finding gamepads) {
    /**
     * One line of harmless text.
     *
     * @param cure what to do about it; empty if all is well
     */
    public record Finding(String found, String cure) {}

    private static final int PATIENCE_SECONDS = 5;
    private static final String NO_SDL =
            "SDL is included for Linux (glibc), Windows and macOS, on x86-64 and ARM64. Games play without it.";
    private static final String NO_SOUND = "On Linux, start PipeWire or PulseAudio, or install libpulse0 (also under"
            + " WSL). Sound does not travel over ssh. Games play silently without it.";
    private static final String NO_PAD = "Plug one in at any time. On Linux, you must be allowed to read /dev/input"
            + " (the group 'input'). WSL and ssh do not pass gamepads on.";

    /** Opens the devices for a moment. */
    public static DeviceReport take(Path cache) {
        var errors = new NativeErrors();
        try {
            return CompletableFuture.supplyAsync(() -> examine(cache, errors))
                    .completeOnTimeout(
                            both("no answer in " + PATIENCE_SECONDS + " seconds", "Restart the sound server."),
                            PATIENCE_SECONDS,
                            TimeUnit.SECONDS)
                    .join();
        } finally {
            errors.restore();
        }
    }

    private static DeviceReport examine(Path cache, NativeErrors errors) {
        try {
            Sdl.load(cache);
        } catch (IOException e) {
            return both(String.valueOf(e.getMessage()), NO_SDL);
        }
        errors.silence();
        return new DeviceReport(examineSound(), examinePads());
    }

    private static DeviceReport both(String found, String cure) {
        return new DeviceReport(new Finding(found, cure), new Finding(found, cure));
    }

    private static Finding examineSound() {
        try (var output = new SdlOutput(DeviceAccess.in(System.getenv()).driver())) {
            return new Finding(Wording.harmless(output.name()), "");
        } catch (IOException e) {
            return none(e, NO_SOUND);
        }
    }

    private static Finding examinePads() {
        try {
            List<String> names = Gamepads.names();
            return names.isEmpty()
                    ? new Finding("none", NO_PAD)
                    : new Finding(Wording.harmless(String.join(", ", names)), "");
        } catch (IOException e) {
            return none(e, NO_PAD);
        }
    }

    private static Finding none(IOException cause, String cure) {
        return new Finding(Wording.harmless("none (" + cause.getMessage() + ")"), cure);
    }
}
