package sixelboy.app.play.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import sixelboy.codec.IndexedImage;

/**
 * A game with a battery that counts its frames, and saves a number one higher at each press of A. Its screen shows
 * both, as the bits of its first three rows.
 */
public final class CounterRom {
    public static final int TYPE = 0x147;
    public static final int MBC3_CLOCK_ALONE = 0x0F;
    public static final int MBC3_CLOCK = 0x10;
    public static final int MBC5_BATTERY = 0x1B;
    public static final int MBC7 = 0x22;

    private static final String CODE = String.join(
            "",
            "3E0A EA0000 110000 0600", // Enable the RAM. DE counts frames, and B holds the last buttons.
            "F044 FE90 20FA 13", // Wait for line 144, and count it.
            "3E10 E000 F000 4F 2F A0 41 0F 3004 2100A0 34", // If A has gone down, raise the byte at A000.
            "FA00A0 3C EA0080 7B EA0280 7A EA0480", // Show it, plus one since fresh RAM is FF, and DE.
            "F044 FE90 28FA C35A01"); // Wait for line 145, and start again.

    private CounterRom() {}

    /** {@code build} changes one unused byte. */
    public static byte[] of(String title, int type, int build) {
        var rom = ByteBuffer.allocate(0x8000);
        rom.put(0x100, HexFormat.of().parseHex("00C35001"));
        rom.put(0x134, title.getBytes(UTF_8));
        rom.put(TYPE, (byte) type)
                .put(0x149, (byte) (type == MBC3_CLOCK_ALONE ? 0 : 2))
                .put(0x7FFF, (byte) build);
        return rom.put(0x150, HexFormat.of().parseHex(CODE.replace(" ", ""))).array();
    }

    /** How often the game on this screen has saved. */
    public static int saves(IndexedImage screen) {
        return row(screen, 0);
    }

    public static int frames(IndexedImage screen) {
        return row(screen, 2) << 8 | row(screen, 1);
    }

    /** How often the game had saved when it wrote this file; 0 if there is none. */
    public static int saves(Path file) throws IOException {
        return Files.exists(file) ? Files.readAllBytes(file)[0] + 1 & 0xFF : 0;
    }

    private static int row(IndexedImage screen, int y) {
        int value = 0;
        for (int x = 0; x < 8; x++) {
            value = value << 1 | (screen.rgb(x, y) == screen.rgb(0, 7) ? 0 : 1);
        }
        return value;
    }
}
