package sixelboy.app;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sixelboy.testkit.Project;

/** The packaged program, kept away from the real home folder, sound device and gamepads. */
public final class Program {
    private Program() {}

    public static ProcessBuilder in(Path home, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Project.file("emulator/app/src/dist/java.options"),
                "-Duser.home=" + home,
                "-jar",
                Project.file("emulator/app/target/sixelboy.jar").toString()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        var program = new ProcessBuilder(command).directory(home.toFile());
        program.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        program.environment().put("HOME", home.toString());
        program.environment().put("SDL_AUDIO_DRIVER", "dummy");
        program.environment().put("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0001");
        return program;
    }

    /** The same program, started through another that takes it as its last arguments. */
    public static ProcessBuilder through(ProcessBuilder program, String... wrapper) {
        program.command().addAll(0, List.of(wrapper));
        return program;
    }

    /** Puts a probe ROM into a folder, so that its save goes there too. */
    public static Path copyProbe(String name, Path folder) throws IOException {
        return Files.copy(
                Project.file("roms/probes/" + name),
                Files.createDirectories(folder).resolve(name));
    }

    /** The saver probe's count in a save, or 0 if there is no file. Fails if the save is not whole. */
    public static int savedCount(Path save) throws IOException {
        if (!Files.exists(save)) {
            return 0;
        }
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(save)).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.limit() != 0x2000
                || bytes.getInt(0) != ~bytes.getInt(4)
                || bytes.getLong(0) != bytes.getLong(0x1FF8)) {
            throw new AssertionError(save + " is not whole");
        }
        return bytes.getInt(0);
    }
}
