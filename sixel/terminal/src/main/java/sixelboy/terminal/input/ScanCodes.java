package sixelboy.terminal.input;

/** The places of the character keys on a PC keyboard. Windows and Linux number them alike. */
final class ScanCodes {
    private static final int FIRST = 2;

    /** A space stands for a key that is no character. */
    private static final String US_LAYOUT = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

    private ScanCodes() {}

    /** The key that a US keyboard has at this place, if that is a character key. */
    static Key position(int scanCode, Key otherwise) {
        int index = scanCode - FIRST;
        boolean known = index >= 0 && index < US_LAYOUT.length() && US_LAYOUT.charAt(index) != ' ';
        return known ? Key.of(US_LAYOUT.charAt(index)) : otherwise;
    }
}
