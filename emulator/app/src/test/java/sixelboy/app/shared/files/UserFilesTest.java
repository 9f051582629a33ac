package sixelboy.app.shared.files;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.nio.file.ExtendedOpenOption;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {
    private static final byte[] NEW = {'n', 'e', 'w'};

    @TempDir
    Path folder;

    @Test
    void aFolderIsCalledOne() {
        assertThatThrownBy(() -> UserFiles.read(folder, "a ROM", 1)).hasMessageEndingWith(": is a directory.");
        assertThatThrownBy(() -> UserFiles.create(folder)).hasMessageEndingWith("Is a directory");
    }

    @Test
    void aWholeSentenceOfTheSystemBecomesAReason() {
        assertThat(UserFiles.reason(new FileSystemException("E:", null, "The device is not ready.\r\n")))
                .isEqualTo("the device is not ready");
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void aFileThatAScannerHoldsForAMomentIsStillReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("game.sav"), "old");
        closeSoon(scan(file));
        new AtomicFile(file).write(NEW);
        assertThat(file).hasBinaryContent(NEW);

        closeSoon(scan(file));
        try (OutputStream out = UserFiles.create(file)) {
            out.write('x');
        }
        assertThat(file).hasContent("x");

        closeSoon(scan(file));
        UserFiles.delete(file);
        assertThat(file).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void aFileThatStaysHeldIsLeftWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("game.sav"), "old");
        try (InputStream scanner = scan(file)) {
            assertThatThrownBy(() -> new AtomicFile(file).write(NEW)).isInstanceOf(FileSystemException.class);
            assertThat(scanner).hasContent("old");
        }
        assertThat(folder.toFile().list()).containsExactly("game.sav");
    }

    private static InputStream scan(Path file) throws IOException {
        return Channels.newInputStream(
                Files.newByteChannel(file, ExtendedOpenOption.NOSHARE_WRITE, ExtendedOpenOption.NOSHARE_DELETE));
    }

    private static void closeSoon(InputStream scanner) {
        CompletableFuture.delayedExecutor(700, MILLISECONDS).execute(() -> {
            try {
                scanner.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
