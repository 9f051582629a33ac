package sixelboy.app.play.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sixelboy.app.Program;
import sixelboy.testkit.Await;
import sixelboy.testkit.terminal.Profile;
import sixelboy.testkit.terminal.Pty;

/** The real program, playing to a real PulseAudio. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SoundIT {
    private static final int CYCLES = 8;
    private static final int LOUD = 500;

    @TempDir
    Path home;

    private Pty play(ProcessBuilder program) throws IOException {
        // Where PulseAudio is missing SDL tries ALSA, which complains aloud of an empty configuration.
        PulseServer.confine(program, home).environment().put("SDL_AUDIO_DRIVER", "pulseaudio,alsa");
        program.environment()
                .put(
                        "ALSA_CONFIG_PATH",
                        Files.createFile(home.resolve("alsa.conf")).toString());
        return new Pty(Profile.XTERM, 80, 40, Program.through(program, "sh", "-c", "exec \"$@\" 2>errors", "sh"));
    }

    private void quitsQuietly(Pty pty) {
        pty.type("\003");
        assertThat(pty.awaitExit()).isZero();
        assertThat(home.resolve("errors")).isEmptyFile();
    }

    /** The median over short stretches, so that the gaps of a busy machine do not count. */
    private static double pitch(DataInputStream sound) throws IOException {
        var lengths = new int[61];
        for (int i = 0; i < lengths.length; i++) {
            for (int cycle = 0; cycle < CYCLES; cycle++) {
                do {
                    lengths[i]++;
                } while (Short.reverseBytes(sound.readShort()) > -LOUD);
                do {
                    lengths[i]++;
                } while (Short.reverseBytes(sound.readShort()) < LOUD);
            }
        }
        Arrays.sort(lengths);
        return 48_000.0 * CYCLES / lengths[lengths.length / 2];
    }

    @Test
    void theProbesToneHasItsPitchAndPausingOrMutingFreesTheDevice() throws Exception {
        try (var server = new PulseServer(home);
                Pty pty = play(Program.in(home, Program.copyProbe("tone.gb", home)))) {
            try (var sound = new DataInputStream(server.record().getInputStream())) {
                assertThat(pitch(sound)).isCloseTo(512, withinPercentage(1));
            }
            for (String key : new String[] {"p", "m"}) {
                pty.type(key);
                Await.until("the device to be closed", () -> !server.hasPlayer());
                pty.type(key);
                Await.until("the device to be opened", server::hasPlayer);
            }
            quitsQuietly(pty);
        }
    }

    @Test
    void theGameGoesOnQuietlyAsTheDeviceComesAndGoes() throws Exception {
        Path save = home.resolve("saver.sav");
        try (Pty pty = play(Program.in(home, Program.copyProbe("saver.gb", home)))) {
            Await.until("the reason", () -> pty.terminal().shows("No sound device"));
            for (int round = 0; round < 2; round++) {
                int before = Program.savedCount(save);
                Await.until("play with no device", () -> Program.savedCount(save) > before);
                try (var server = new PulseServer(home)) {
                    Await.until("the device to be found", server::hasPlayer);
                }
            }
            quitsQuietly(pty);
        }
    }

    @Test
    void overSshThisMachinesServerIsUsedOnlyWhenAskedFor() throws Exception {
        Path saver = Program.copyProbe("saver.gb", home);
        try (var server = new PulseServer(home)) {
            try (Pty pty = overSsh(saver, Map.of())) {
                Await.until("the reason", () -> pty.terminal().shows("No sound over ssh"));
                Await.until("a second of play", () -> Program.savedCount(home.resolve("saver.sav")) > 0);
                assertThat(server.hasPlayer()).isFalse();
            }
            try (Pty unused = overSsh(saver, Map.of("SIXELBOY_HOST_DEVICES", "1"))) {
                Await.until("sound", server::hasPlayer);
            }
        }
    }

    private Pty overSsh(Path rom, Map<String, String> more) throws IOException {
        ProcessBuilder program = PulseServer.confine(Program.in(home, rom), home);
        program.environment().keySet().removeAll(Set.of("PULSE_SERVER", "SDL_AUDIO_DRIVER"));
        program.environment().put("ALSA_CONFIG_PATH", "/dev/null");
        program.environment().putAll(more);
        // The pseudo-terminal forgets this variable, in case the tests themselves run over ssh.
        Program.through(program, "env", "SSH_CONNECTION=127.0.0.1 50000 127.0.0.1 22");
        return new Pty(Profile.XTERM, 80, 40, program);
    }

    @Test
    void theGamePlaysWithoutSdl() throws Exception {
        ProcessBuilder program = Program.in(home, Program.copyProbe("saver.gb", home));
        program.command().add(1, "-Dorg.lwjgl.sdl.libname=" + home.resolve("missing.so"));
        try (Pty pty = play(program)) {
            Await.until("a second of play", () -> Program.savedCount(home.resolve("saver.sav")) > 0);
            quitsQuietly(pty);
        }
    }
}
