package sixelboy.bench.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;

/** The rows that are known to fail, one on each line of a file. */
final class KnownFailures {
    private static final int MAX_BYTES = 16 << 20;
    private static final String HEADER = "# rom\tmodel\trule\tinput";

    private final Path file;
    private final Set<String> ids = new TreeSet<>();

    KnownFailures(Path file, boolean mayBeNew) throws UserError {
        this.file = file;
        if (!mayBeNew || Files.exists(file)) {
            UserFiles.readText(file, "a list of known failures", MAX_BYTES)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .forEach(ids::add);
        }
    }

    /** Notes a verdict, and returns whether the list foretold it. */
    boolean note(Trial.Verdict verdict) {
        String id = verdict.row().id();
        return !(verdict.fault().isPresent() ? ids.add(id) : ids.remove(id));
    }

    /** Rewrites the file with the verdicts noted. Rows that did not run stay as they were. */
    void save() throws UserError {
        try (OutputStream out = UserFiles.create(file)) {
            out.write((HEADER + "\n").getBytes(UTF_8));
            for (String id : ids) {
                out.write((id + "\n").getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
    }
}
