package sixelboy.app.play.device;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import sixelboy.testkit.Await;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Tools;

/** A PulseAudio server of the test's own, whose one device plays to nowhere. */
final class PulseServer implements AutoCloseable {
    private final Path folder;
    private final Process server;

    PulseServer(Path folder) throws IOException {
        Tools.require("pulseaudio", "pactl", "parec");
        this.folder = folder;
        Files.createDirectories(socket(folder).getParent());
        Files.deleteIfExists(socket(folder));
        server = client(
                        "pulseaudio",
                        "-n",
                        "--exit-idle-time=-1",
                        "--use-pid-file=no",
                        "--load=module-null-sink sink_name=nowhere rate=48000 norewinds=1",
                        "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket(folder))
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("pulseaudio.log").toFile())
                .start();
        Await.until("PulseAudio", () -> Finished.run(client("pactl", "info")).status() == 0);
    }

    private static Path socket(Path folder) {
        // Where clients look by default, so that they find it with or without PULSE_SERVER.
        return folder.resolve("pulse/native");
    }

    /** Leaves a program no sound server to find but the one in this folder, whether that runs or not. */
    static ProcessBuilder confine(ProcessBuilder program, Path folder) {
        Map<String, String> environment = program.environment();
        environment.keySet().removeIf(name -> name.startsWith("XDG_") || name.equals("DISPLAY"));
        environment.put("HOME", folder.toString());
        environment.put("XDG_RUNTIME_DIR", folder.toString());
        environment.put("PULSE_SERVER", "unix:" + socket(folder));
        environment.put("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        environment.put("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        return program;
    }

    private ProcessBuilder client(String... command) {
        return confine(new ProcessBuilder(command), folder);
    }

    boolean hasPlayer() throws IOException, InterruptedException {
        return !Finished.run(client("pactl", "list", "short", "sink-inputs"))
                .out()
                .isBlank();
    }

    /** Starts to record what is played, as 16-bit little-endian mono at 48 kHz, on the process's output. */
    Process record() throws IOException {
        return client(
                        "parec",
                        "--device=nowhere.monitor",
                        "--format=s16le",
                        "--rate=48000",
                        "--channels=1",
                        "--latency-msec=100")
                .start();
    }

    @Override
    public void close() {
        server.destroyForcibly().onExit().join();
    }
}
