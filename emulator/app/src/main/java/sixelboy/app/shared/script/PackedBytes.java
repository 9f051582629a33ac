package sixelboy.app.shared.script;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.files.UserFiles;

/**
 * A state file or a camera's scene as one word of a script (zlib, then Base64), so that a recording is one file that stands alone.
 *
 * @param origin the start of a message about it: the script and its line
 */
public record PackedBytes(String word, String origin) {
    public static String pack(byte[] bytes) {
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** Whether they are the same, wherever they are written. */
    static boolean areAlike(@Nullable PackedBytes one, @Nullable PackedBytes other) {
        return (one == null || other == null) ? Objects.equals(one, other) : one.word.equals(other.word);
    }

    /** Throws IllegalArgumentException, as loading a state does, if the word is damaged. */
    public byte[] unpack() {
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(word)))) {
            return in.readNBytes(UserFiles.MAX_STATE_BYTES);
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException("it is damaged", e);
        }
    }
}
