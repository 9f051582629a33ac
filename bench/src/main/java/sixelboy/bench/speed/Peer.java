package sixelboy.bench.speed;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.testkit.Tools;

/** A native library from Debian, and the small C program that times it with no cost of calling to and from Java. */
public final class Peer {
    private final Path library;
    private final Path driver;

    private Peer(Path library, Path driver) {
        this.library = library;
        this.driver = driver;
    }

    public static Peer gambatte() throws IOException, InterruptedException, UserError {
        return build("gambatte.c", "libretro/gambatte_libretro.so", "libretro-gambatte");
    }

    /** Finds the library under /usr/lib and compiles its driver, or says what to install. */
    static Peer build(String source, String libraryName, String debianPackage)
            throws IOException, InterruptedException, UserError {
        Path library;
        try (Stream<Path> folders = Files.list(Path.of("/usr/lib"))) {
            library = folders.map(folder -> folder.resolve(libraryName))
                    .filter(Files::exists)
                    .findFirst()
                    .orElse(null);
        }
        if (library == null || !Tools.isInstalled("cc")) {
            throw new UserError("This comparison needs %s and a C compiler: apt-get install %s gcc libc6-dev"
                    .formatted(libraryName, debianPackage));
        }
        Path driver = Files.createTempFile("sixelboy-peer", "");
        driver.toFile().deleteOnExit();
        try (InputStream text = Objects.requireNonNull(Peer.class.getResourceAsStream(source))) {
            Subprocess.run(List.of("cc", "-O2", "-o", driver.toString(), "-x", "c", "-", "-ldl"), text.readAllBytes());
        }
        return new Peer(library, driver);
    }

    /** Runs the driver, and returns the numbers that it prints. */
    double[] run(byte[] input, Object... arguments) throws IOException, InterruptedException, UserError {
        return Subprocess.numbers(print(input, arguments));
    }

    /** Runs the driver, and returns all that it prints. */
    String print(byte[] input, Object... arguments) throws IOException, InterruptedException, UserError {
        return Subprocess.run(command(arguments), input);
    }

    /** The command line that runs the driver. */
    public List<String> command(Object... arguments) {
        List<String> command = new ArrayList<>(List.of(driver.toString(), library.toString()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        return command;
    }
}
