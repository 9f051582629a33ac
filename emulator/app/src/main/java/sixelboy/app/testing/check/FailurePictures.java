package sixelboy.app.testing.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.capture.Png;
import sixelboy.app.shared.cli.OutputKind;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.codec.IndexedImage;

/** The folder for the pictures of wrong screens. Its methods return lines for the user. Thread-safe. */
public final class FailurePictures {
    public static final Path USUAL_FOLDER = Path.of("sixelboy-failures");

    private static final int DIFFERENCE_SCALE = 2;

    private final Path folder;
    private final Set<Path> inputs;
    private final Set<String> names = ConcurrentHashMap.newKeySet();

    /** {@code inputs} are the files that the run reads, which no picture may replace. */
    public FailurePictures(Path folder, Set<Path> inputs) {
        this.folder = folder;
        this.inputs = inputs;
    }

    /** Writes a screen whose reference is missing. */
    public String keep(Path reference, IndexedImage screen) {
        return write(screen, 1, nameFor(reference) + ".actual.png");
    }

    /** Writes a screen, and how it differs from its reference. */
    public List<String> keep(Path reference, IndexedImage screen, Comparison comparison) {
        String name = nameFor(reference);
        return List.of(
                write(screen, 1, name + ".actual.png"),
                write(comparison.sideBySide(), DIFFERENCE_SCALE, name + ".diff.png"));
    }

    /** The reference's own name, numbered if another failure has taken that. */
    private String nameFor(Path reference) {
        String stem = UserFiles.withoutExtension(String.valueOf(reference.getFileName()));
        String name = stem;
        for (int number = 2; !names.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = stem + "-" + number;
        }
        return name;
    }

    private String write(IndexedImage picture, int scale, String name) {
        try {
            OutputKind.PNG.requireRoom(folder.resolve(name), inputs);
            Png.write(picture, scale, folder.resolve(name));
            return "Wrote " + folder.resolve(name);
        } catch (UserError e) {
            // The verdict stands all the same.
            return String.valueOf(e.getMessage());
        }
    }
}
