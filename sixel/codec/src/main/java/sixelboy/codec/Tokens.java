package sixelboy.codec;

import java.util.Arrays;

/**
 * A growing array of bytes, filled a token at a time. A token is up to seven characters in the low bytes of a
 * {@code long}, with their count in the top byte, so that appending it is one store.
 */
final class Tokens {
    static final int COUNT = 56;

    private byte[] bytes = new byte[1 << 10];
    private int length;

    static long of(String text) {
        long token = 0;
        for (int at = 0; at < text.length(); at++) {
            token = extend(token, text.charAt(at));
        }
        return token;
    }

    /** A character and then a number of up to six digits. */
    static long of(char prefix, int number) {
        long digits = 0;
        long count = 1;
        int rest = number;
        do {
            digits = (digits | ('0' + rest % 10)) << Byte.SIZE;
            count++;
            rest /= 10;
        } while (rest != 0);
        return count << COUNT | digits | prefix;
    }

    static long extend(long token, char last) {
        return token + ((long) last << ((token >>> COUNT) * Byte.SIZE)) + (1L << COUNT);
    }

    byte[] array() {
        return bytes;
    }

    int length() {
        return length;
    }

    /** Keeps this many bytes, which the caller may have written to the {@link #array} itself. */
    void setLength(int length) {
        this.length = length;
    }

    /** Makes room for this many more tokens. */
    void reserve(int tokens) {
        if (tokens > (bytes.length - length) >> 3) {
            grow(tokens);
        }
    }

    private void grow(int tokens) {
        long needed = length + (long) tokens * Long.BYTES;
        bytes = Arrays.copyOf(bytes, Math.toIntExact(needed + needed / 2));
    }

    /** Appends a token for which there is {@linkplain #reserve room}. */
    void append(long token) {
        int at = length;
        Bits.set(bytes, at, token);
        length = at + (int) (token >>> COUNT);
    }

    void append(Tokens other) {
        reserve(other.length / Long.BYTES + 1);
        System.arraycopy(other.bytes, 0, bytes, length, other.length);
        length += other.length;
    }
}
