package sixelboy.terminal.cells;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Bytes on their way to a terminal, collected so that a frame goes out together. Reused from frame to frame. */
public final class Output {
    private static final int[] UTF8_LEADS = {0, 0xC0, 0xE0, 0xF0};

    private byte[] bytes = new byte[1 << 16];
    private int size;

    /** The buffer's own array, of which {@link #size} bytes count. */
    public byte[] array() {
        return bytes;
    }

    public int size() {
        return size;
    }

    /** Drops all but the first bytes. */
    public void truncate(int length) {
        size = length;
    }

    public Output ascii(char character) {
        reserve(1);
        bytes[size++] = (byte) character;
        return this;
    }

    public Output ascii(String text) {
        for (int i = 0; i < text.length(); i++) {
            ascii(text.charAt(i));
        }
        return this;
    }

    /** One character, in UTF-8. Java's encoders would allocate for each. */
    Output codePoint(int codePoint) {
        int trailing = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        reserve(1 + trailing);
        bytes[size++] = (byte) (UTF8_LEADS[trailing] | codePoint >> (6 * trailing));
        for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
            bytes[size++] = (byte) (0x80 | (codePoint >> shift & 0x3F));
        }
        return this;
    }

    /** A number that is not negative, in decimal. */
    public Output number(int value) {
        if (value >= 10) {
            number(value / 10);
        }
        return ascii((char) ('0' + value % 10));
    }

    public Output append(byte[] source, int offset, int length) {
        reserve(length);
        System.arraycopy(source, offset, bytes, size, length);
        size += length;
        return this;
    }

    /** Moves the cursor to a cell, counted from 0. */
    public Output moveTo(int x, int y) {
        return ascii("\033[").number(y + 1).ascii(';').number(x + 1).ascii('H');
    }

    @Override
    public String toString() {
        return new String(bytes, 0, size, StandardCharsets.UTF_8);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
        }
    }
}
