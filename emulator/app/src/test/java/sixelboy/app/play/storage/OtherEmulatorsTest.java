package sixelboy.app.play.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sixelboy.testkit.Tools;

/** Passes the saver probe's save to Debian's libretro emulators and back. It counts on only from a whole save. */
@EnabledOnOs(OS.LINUX)
class OtherEmulatorsTest extends SaveSandbox {
    private static final int SAVE_RAM = 0;
    private static final int GET_CAN_DUPE = 3;
    private static final int SET_PIXEL_FORMAT = 10;
    private static final int GET_LOG_INTERFACE = 27;
    private static final int FRAMES = 40;

    /** Serves as every callback: only the environment's looks at its arguments, and 0 is a good answer from the rest. */
    public interface Hook extends Callback {
        int invoke(int command, Pointer data);
    }

    private final Hook nothing = (command, data) -> 0;
    private final Hook environment = (command, data) -> {
        if (command == GET_LOG_INTERFACE) {
            data.setPointer(0, CallbackReference.getFunctionPointer(nothing));
        } else if (command == GET_CAN_DUPE) {
            data.setByte(0, (byte) 1);
        }
        return command == GET_CAN_DUPE || command == SET_PIXEL_FORMAT || command == GET_LOG_INTERFACE ? 1 : 0;
    };

    /** Gambatte prints to C's standard output, which is the test runner's channel to Maven. */
    @BeforeAll
    static void discardNativeOutput() {
        NativeLibrary libc = NativeLibrary.getInstance("c");
        Pointer nowhere = libc.getFunction("fopen").invokePointer(new Object[] {"/dev/null", "w"});
        libc.getGlobalVariableAddress("stdout").setPointer(0, nowhere);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gambatte", "mgba"})
    void savesGoThereAndBack(String emulator) throws Exception {
        try (var run = new Run()) {
            run.gameBoy.runFrames(100);
        }
        int ours = firstByte(sav);
        Path srm = Files.write(sav.resolveSibling("My Game.srm"), playIn(emulator, Files.readAllBytes(sav)));
        int theirs = firstByte(srm);
        assertThat(theirs).isBetween(ours + FRAMES / 2, ours + FRAMES);

        Files.delete(sav);
        try (var run = new Run()) {
            run.gameBoy.runFrames(10);
            assertThat(run.gameBoy.peek(0xC004))
                    .as("the count that the game found")
                    .isEqualTo(theirs);
        }
        assertThat(warnings).isEmpty();
    }

    /** Does what a libretro front end does with a save file. */
    private byte[] playIn(String emulator, byte[] save) throws IOException {
        byte[] rom = Files.readAllBytes(romFile);
        try (NativeLibrary core = NativeLibrary.getInstance(find(emulator).toString());
                var data = new Memory(rom.length);
                var game = new Memory(4L * Long.BYTES)) {
            call(core, "set_environment", environment);
            for (String hook : List.of("video_refresh", "audio_sample_batch", "input_poll", "input_state")) {
                call(core, "set_" + hook, nothing);
            }
            call(core, "init");
            data.write(0, rom, 0, rom.length);
            game.clear();
            game.setPointer(Long.BYTES, data);
            game.setLong(2L * Long.BYTES, rom.length);
            assertThat((byte) Pointer.nativeValue(call(core, "load_game", game)))
                    .isOne();
            Pointer ram = call(core, "get_memory_data", SAVE_RAM);
            ram.write(0, save, 0, save.length);
            for (int frame = 0; frame < FRAMES; frame++) {
                call(core, "run");
            }
            byte[] result = ram.getByteArray(0, (int) Pointer.nativeValue(call(core, "get_memory_size", SAVE_RAM)));
            call(core, "unload_game");
            call(core, "deinit");
            return result;
        }
    }

    private static Pointer call(NativeLibrary core, String function, Object... arguments) {
        return core.getFunction("retro_" + function).invokePointer(arguments);
    }

    private static Path find(String emulator) throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("/usr/lib"))) {
            List<Path> found = folders.map(folder -> folder.resolve("libretro/" + emulator + "_libretro.so"))
                    .filter(Files::exists)
                    .toList();
            if (found.isEmpty()) {
                Tools.missing("libretro-" + emulator);
            }
            return found.get(0);
        }
    }
}
