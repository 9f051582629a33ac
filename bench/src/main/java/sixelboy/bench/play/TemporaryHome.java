package sixelboy.bench.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.testkit.Finished;
import sixelboy.testkit.Project;

/** A temporary home folder in which the real launcher runs, with SDL's dummy sound device. */
final class TemporaryHome implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("sixelboy-bench");

    TemporaryHome() throws IOException, InterruptedException {
        // The launcher builds and prepares on first use, which is no part of what is measured.
        Finished.run(new ProcessBuilder(Project.file("sixelboy").toString(), "--version"));
    }

    Path folder() {
        return folder;
    }

    /** Copies a ROM in, so that its save is kept here too. */
    Path copy(Path rom) throws UserError {
        try {
            return Files.copy(rom, folder.resolve(String.valueOf(rom.getFileName())));
        } catch (IOException e) {
            throw UserFiles.cannot("read", rom, e);
        }
    }

    ProcessBuilder sixelboy(String... arguments) {
        var program = new ProcessBuilder(Project.file("sixelboy").toString()).directory(folder.toFile());
        program.command().addAll(List.of(arguments));
        program.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        program.environment().put("HOME", folder.toString());
        program.environment().put("SDL_AUDIO_DRIVER", "dummy");
        return program;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}
