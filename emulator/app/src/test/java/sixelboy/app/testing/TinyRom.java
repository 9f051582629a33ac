package sixelboy.app.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;

/** ROMs for tests, from machine code in hexadecimal. */
public final class TinyRom {
    private TinyRom() {}

    /** The code starts at $0150, and is followed by a jump to itself. A word such as {@code @0200} moves on to there. */
    public static Path write(Path file, String code) throws IOException {
        var rom = new byte[0x8000];
        Arrays.fill(rom, (byte) 0xFF);
        Arrays.fill(rom, 0x100, 0x150, (byte) 0);
        int address = 0;
        for (String word : ("@0100 C35001 @0150 " + (code + " ").replaceFirst("@|$", "18FE $0"))
                .strip()
                .split("\\s+", -1)) {
            if (word.startsWith("@")) {
                address = Integer.parseInt(word.substring(1), 16);
                continue;
            }
            for (byte value : HexFormat.of().parseHex(word)) {
                rom[address++] = value;
            }
        }
        return Files.write(file, rom);
    }
}
