package sixelboy.app.shared.rom;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** The game that comes with the program. */
public final class BundledGame {
    public static final String NAME = "Afterglow";
    private static final Path FILE = Path.of("afterglow.gb");

    private BundledGame() {}

    public static Rom read() {
        try (InputStream in = BundledGame.class.getResourceAsStream("/sixelboy/app/" + FILE)) {
            return Rom.of(FILE, Objects.requireNonNull(in).readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether {@link #read} made this ROM. A user's file of the same name is another game. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean is(Rom rom) {
        return rom.file() == FILE;
    }
}
