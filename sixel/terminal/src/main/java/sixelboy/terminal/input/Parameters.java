package sixelboy.terminal.input;

/** The numbers of a control sequence: fields between semicolons, each with parts between colons. */
final class Parameters {
    private static final int LARGEST = 99_999_999;

    private Parameters() {}

    static int get(CharSequence sequence, int field, int part, int absent) {
        int value = -1;
        int atField = 0;
        int atPart = 0;
        for (int i = 0; i < sequence.length(); i++) {
            char c = sequence.charAt(i);
            if (c == ';') {
                atField++;
                atPart = 0;
            } else if (c == ':') {
                atPart++;
            } else if (c >= '0' && c <= '9' && atField == field && atPart == part) {
                value = Math.min(LARGEST, Math.max(value, 0) * 10 + c - '0');
            }
        }
        return value < 0 ? absent : value;
    }
}
