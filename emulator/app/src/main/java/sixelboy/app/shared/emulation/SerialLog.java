package sixelboy.app.shared.emulation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/** What a ROM has sent through the link port. */
public final class SerialLog {
    private static final int BYTES_KEPT = 2 << 20;
    private static final int BYTES_SHOWN = 200;

    /** One character for each byte. */
    private final StringBuilder sent = new StringBuilder();

    private int unread;

    void add(int value) {
        if (sent.length() == 2 * BYTES_KEPT) {
            sent.delete(0, BYTES_KEPT);
            unread = Math.max(0, unread - BYTES_KEPT);
        }
        sent.append((char) (value & 0xFF));
    }

    /** Takes in what another run has sent. */
    void addAll(SerialLog other) {
        sent.append(other.sent);
    }

    public boolean contains(String text) {
        return sent.indexOf(asBytes(text)) >= 0;
    }

    /** Reads on to the end of this text, if it has come, so that each occurrence is found once. */
    public boolean readPast(String text) {
        String bytes = asBytes(text);
        int found = sent.indexOf(bytes, unread);
        unread = found >= 0 ? found + bytes.length() : Math.max(unread, sent.length() - bytes.length());
        return found >= 0;
    }

    /** A sentence that gives the end of the output. */
    public String describe() {
        if (sent.isEmpty()) {
            return "The ROM sent nothing.";
        }
        int start = Math.max(0, sent.length() - BYTES_SHOWN);
        return "The ROM sent '" + (start > 0 ? "..." : "")
                + new String(sent.substring(start).getBytes(ISO_8859_1), UTF_8) + "'.";
    }

    private static String asBytes(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
