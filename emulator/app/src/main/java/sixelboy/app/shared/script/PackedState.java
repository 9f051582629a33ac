package sixelboy.app.shared.script;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import sixelboy.app.play.storage.SavedState;

/** A state file as one word of a script (zlib, then Base64), so that a recording is one file that stands alone. */
final class PackedState {
    private PackedState() {}

    static String pack(byte[] state) {
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(state);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** Throws IllegalArgumentException, as loading a state does, if the word is damaged. */
    static byte[] unpack(String word) {
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(word)))) {
            return in.readNBytes(SavedState.MAX_BYTES);
        } catch (IOException | IllegalArgumentException e) {
            throw new IllegalArgumentException("it is damaged", e);
        }
    }
}
