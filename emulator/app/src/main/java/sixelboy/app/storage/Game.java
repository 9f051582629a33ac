package sixelboy.app.storage;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import sixelboy.core.CartridgeInfo;

/**
 * What a game's files are found by.
 *
 * @param folder where its ROM lies, or null for the bundled game
 * @param name the ROM's file name without its ending, which battery saves are named after
 * @param id depends on the ROM's contents alone, so that states and cheats follow a ROM that is moved or renamed
 */
public record Game(@Nullable Path folder, String name, String id) {

    public static Game of(@Nullable Path folder, String name, byte[] rom) {
        String title = CartridgeInfo.of(rom).title().toLowerCase(Locale.ROOT);
        String id = (title + "-" + checksum(rom)).replaceAll("[^a-z0-9]+", "-").replaceFirst("^-", "");
        return new Game(folder == null ? null : folder.toAbsolutePath(), name, id);
    }

    static String checksum(byte[] bytes) {
        var crc = new CRC32();
        crc.update(bytes);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
