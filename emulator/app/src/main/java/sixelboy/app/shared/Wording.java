package sixelboy.app.shared;

import java.util.Locale;

/** Wording for messages. */
public final class Wording {
    private static final int LONGEST_QUOTE = 60;

    private Wording() {}

    /** The text with everything that a terminal or XML could take as control written out, as in {@code \x1B}. */
    public static String harmless(String text) {
        var result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int character = text.codePointAt(i);
            i += Character.charCount(character);
            if (character == '\n') {
                result.append("\\n");
            } else if (isControl(character)) {
                result.append(character < 0x100 ? "\\x" + hex(character, 2) : "\\u" + hex(character, 4));
            } else {
                result.appendCodePoint(character);
            }
        }
        return result.toString();
    }

    /** What someone typed, in quotes, and cut short if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** The start of a message about one line of a file. */
    public static String at(Object file, int line) {
        return file + ", line " + line + ": ";
    }

    /** Upper-case hexadecimal with at least this many digits. */
    public static String hex(int value, int digits) {
        String plain = Integer.toHexString(value).toUpperCase(Locale.ROOT);
        return "0".repeat(Math.max(0, digits - plain.length())) + plain;
    }

    /** A size in the largest unit that keeps it exact: {@code 8 MiB}, {@code 32 KiB}, {@code 336 bytes}. */
    public static String size(long bytes) {
        if (bytes == 0 || bytes % 1024 != 0) {
            return count(bytes, "byte");
        }
        return bytes % (1 << 20) == 0 ? (bytes >> 20) + " MiB" : (bytes >> 10) + " KiB";
    }

    /** {@code 1 frame}, {@code 2 frames}. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static boolean isControl(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            // The joiners are part of ordinary Persian, Indic and emoji text; the rest reorder or hide it.
            case Character.FORMAT -> character != 0x200C && character != 0x200D;
            default -> character == 0xFFFE || character == 0xFFFF;
        };
    }
}
