package sixelboy.app.shared.cheat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.core.GameBoy;

/** One cheat code. Its {@code toString} is the usual way to write it. */
public sealed interface Code {
    int ROM_END = 0x8000;

    /** Changes what the ROM reads as: {@code ABC-DEF}, or {@code ABC-DEF-GHI} in only the banks that hold some value. */
    record GameGenie(String digits) implements Code {
        int value() {
            return hex(digits, 0, 2);
        }

        int address() {
            return (hex(digits, 5, 6) ^ 0xF) << 12 | hex(digits, 2, 5);
        }

        /** What the ROM must hold for the code to apply, or -1. */
        int compare() {
            if (digits.length() == 6) {
                return -1;
            }
            int scrambled = hex(digits, 6, 7) << 4 | hex(digits, 8, 9);
            return ((scrambled >> 2 | scrambled << 6) & 0xFF) ^ 0xBA;
        }

        @Override
        public String toString() {
            return digits.replaceAll("(...)(?=.)", "$1-");
        }
    }

    /** Writes a byte to RAM in every frame: {@code TTVVLLHH}. */
    record GameShark(String digits) implements Code {
        /** The code of a type that writes a value to an address. */
        public static GameShark of(int type, int value, int address) {
            return new GameShark(Wording.hex(type << 24 | value << 16 | (address & 0xFF) << 8 | address >> 8, 8));
        }

        /** Type 01 is the plain write. Types 8x and 9x name a bank of cartridge or work RAM. */
        int bank() {
            int type = hex(digits, 0, 2);
            return type <= 1 ? GameBoy.ANY_BANK : type & 0xF;
        }

        int value() {
            return hex(digits, 2, 4);
        }

        int address() {
            return hex(digits, 6, 8) << 8 | hex(digits, 4, 6);
        }

        @Override
        public String toString() {
            return digits;
        }
    }

    /** Reads one or more codes as people type them: in either case, with or without dashes, joined by + or spaces. */
    static List<Code> parseAll(String text) throws UserError {
        List<Code> codes = new ArrayList<>();
        for (String part : text.split("[+,;/\\r\\n]", -1)) {
            // Spaces may stand inside one code or between several.
            boolean single = digits(part).length() <= 9;
            for (String code : single ? new String[] {part} : part.split("\\h+", -1)) {
                if (!digits(code).isEmpty()) {
                    codes.add(parse(code));
                }
            }
        }
        return codes.isEmpty() ? List.of(parse(text)) : List.copyOf(codes);
    }

    /** Reads exactly one code. */
    static Code parse(String text) throws UserError {
        // VisualBoyAdvance's form, which mGBA's files may hold, is an address and a value: CD38:02.
        String digits = digits(text.strip().replaceAll("^(\\w\\w)(\\w\\w):(\\w\\w)$", "01$3$2$1"));
        String quoted = Wording.quote(text.strip());
        if (digits.matches("\\p{XDigit}{6}(\\p{XDigit}{3})?")) {
            var code = new GameGenie(digits);
            if (code.address() >= ROM_END) {
                throw new UserError(
                        quoted + " is no Game Genie code for the Game Boy: its sixth digit must be 8 to F.");
            }
            return code;
        }
        // Dashes after every third digit make it a Game Genie code with a digit missing.
        if (digits.matches("\\p{XDigit}{8}") && !text.strip().matches("...\\p{Pd}.*")) {
            var code = new GameShark(digits);
            if (code.address() < ROM_END || "089".indexOf(digits.charAt(0)) < 0) {
                throw new UserError(quoted + " is no GameShark code for the Game Boy, which looks like 010238CD.");
            }
            return code;
        }
        throw new UserError(quoted + " is not a code. Game Genie looks like 3CA-17B-C49, GameShark like 010238CD.");
    }

    /** Printed lists confuse O with 0 and I with 1; web pages bring their own dashes and spaces. */
    private static String digits(String text) {
        return text.replaceAll("[\\h\\p{Pd}:]", "")
                .toUpperCase(Locale.ROOT)
                .replace('O', '0')
                .replace('I', '1');
    }

    private static int hex(String digits, int from, int to) {
        return Integer.parseInt(digits, from, to, 16);
    }
}
