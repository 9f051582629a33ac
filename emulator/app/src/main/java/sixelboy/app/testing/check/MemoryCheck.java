package sixelboy.app.testing.check;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.app.shared.symbols.Location;
import sixelboy.app.shared.symbols.Symbols;

/** Certain bytes are at a certain place. */
public final class MemoryCheck implements Check {
    private final String place;
    private final Location location;
    private final byte[] expected;

    private MemoryCheck(String place, Location location, byte[] expected) {
        this.place = place;
        this.location = location;
        this.expected = expected;
    }

    /** Parses {@code PLACE=BYTES}, such as {@code C000=DEADBEEF} or {@code wScore=12 00}. */
    public static MemoryCheck parse(String text, Symbols symbols) throws UserError {
        String[] sides = text.split("=", 2);
        if (sides.length < 2 || sides[0].isBlank() || sides[1].isBlank()) {
            throw new UserError(Wording.quote(text) + " is not PLACE=BYTES, such as C000=2A or wScore=1200.");
        }
        String place = sides[0].strip();
        byte[] bytes = bytes(sides[1].strip());
        Location location = symbols.findOne(place);
        if (location.address() + bytes.length > Location.ADDRESSES) {
            throw new UserError(Wording.quote(text) + " goes past $FFFF.");
        }
        return new MemoryCheck(place, location, bytes);
    }

    boolean holds(Emulation run) {
        return Arrays.equals(actual(run), expected);
    }

    @Override
    public Optional<String> fault(Emulation run) {
        return holds(run) ? Optional.empty() : Optional.of("Expected " + this + ", but found " + found(run) + ".");
    }

    @Override
    public Optional<Location> wrongByte(Emulation run) {
        int offset = Arrays.mismatch(actual(run), expected);
        return offset < 0 ? Optional.empty() : Optional.of(new Location(location.bank(), location.address() + offset));
    }

    String found(Emulation run) {
        return hex(actual(run));
    }

    @Override
    public String toString() {
        return hex(expected) + " at " + place;
    }

    private byte[] actual(Emulation run) {
        byte[] actual = new byte[expected.length];
        for (int i = 0; i < actual.length; i++) {
            actual[i] = (byte) location.read(run.gameBoy(), i);
        }
        return actual;
    }

    private static byte[] bytes(String text) throws UserError {
        var bytes = new ByteArrayOutputStream();
        for (String word : text.split("[\\s,]+", -1)) {
            String digits = word.replaceFirst("^(\\$|0[xX])", "");
            if (!digits.matches("\\p{XDigit}+") || (digits.length() > 1 && digits.length() % 2 != 0)) {
                throw new UserError(
                        Wording.quote(word) + " is not bytes in hexadecimal, two digits each, such as 2A00.");
            }
            if (digits.length() > 2 && !digits.equals(word)) {
                throw new UserError(Wording.quote(word) + " may be a number or a row of bytes. Write the bytes lowest"
                        + " address first, without $ or 0x: the number $1234 is stored as 3412.");
            }
            bytes.writeBytes(HexFormat.of().parseHex(digits.length() == 1 ? "0" + digits : digits));
        }
        return bytes.toByteArray();
    }

    private static String hex(byte[] bytes) {
        return HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes);
    }
}
