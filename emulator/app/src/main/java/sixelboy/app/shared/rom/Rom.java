package sixelboy.app.shared.rom;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.core.CartridgeInfo;
import sixelboy.core.GameBoy;
import sixelboy.core.Model;

/** A Game Boy ROM in memory, and where it came from. */
public final class Rom {

    private final Path file;
    private final String entry;
    private final byte[] bytes;
    private final CartridgeInfo info;
    private Rom unpatched = this;

    private Rom(Path file, String entry, byte[] bytes) {
        this.file = file;
        this.entry = entry;
        this.bytes = bytes;
        this.info = CartridgeInfo.of(bytes);
    }

    /** Reads a ROM file, which may be gzipped, or a zip that holds one ROM. */
    public static Rom read(Path file) throws UserError {
        if (RomZip.isZip(file)) {
            return read(file, RomZip.onlyRom(file));
        }
        return of(file, RomFormat.read(file));
    }

    /** Reads one of a zip's {@link #choices}. */
    public static Rom read(Path zip, String entry) throws UserError {
        return new Rom(zip, entry, RomZip.read(zip, entry));
    }

    /** A ROM that is in memory already, such as the bundled game; {@code file} only names it. */
    public static Rom of(Path file, byte[] bytes) {
        return new Rom(file, "", bytes);
    }

    /** The ROMs in a zip, in order of name; none for any other file. */
    public static List<String> choices(Path file) throws UserError {
        return RomZip.isZip(file) ? RomZip.roms(file) : List.of();
    }

    /** Whether a file's name is that of a ROM or a zip. */
    public static boolean mayBeRom(String fileName) {
        return RomFormat.hasRomExtension(fileName)
                || UserFiles.extension(fileName).equals("zip");
    }

    /** Whether a file whose name says little, such as {@code game.bin}, begins as a ROM. */
    public static boolean isRomByContent(Path file) {
        if (!RomFormat.hasVagueExtension(String.valueOf(file.getFileName())) || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = UserFiles.open(file)) {
            return RomFormat.showsLogo(in);
        } catch (IOException e) {
            return false;
        }
    }

    /** This ROM with IPS, BPS or UPS patches applied in turn. */
    public Rom patched(List<Path> patches) throws UserError {
        byte[] result = bytes;
        for (Path patch : patches) {
            result = Patches.apply(patch, result);
        }
        if (patches.isEmpty()) {
            return this;
        }
        var patched = new Rom(file, entry, result);
        patched.unpatched = unpatched;
        return patched;
    }

    /** The ROM as its file has it. */
    public Rom unpatched() {
        return unpatched;
    }

    /** A console, just switched on, with this cartridge in it. A wrong boot ROM throws IllegalArgumentException. */
    public GameBoy start(Model model, byte @Nullable [] bootRom) throws UserError {
        if (!info.supported()) {
            throw new UserError(file + " needs a mapper that is not emulated: " + info.mapper() + ".");
        }
        return bootRom == null ? new GameBoy(bytes, model) : new GameBoy(bytes, model, bootRom);
    }

    /** The file that was opened: the ROM, or the zip that holds it. */
    public Path file() {
        return file;
    }

    /** The ROM's own file name, without folder and ending. It is raw: a zip may call an entry anything. */
    public String name() {
        String path = entry.isEmpty() ? String.valueOf(file.getFileName()) : entry;
        int start = entry.isEmpty() ? 0 : Math.max(entry.lastIndexOf('/'), entry.lastIndexOf('\\')) + 1;
        return UserFiles.withoutExtension(path.substring(start));
    }

    /** Its path inside the zip; empty if it is in none. */
    public String entry() {
        return entry;
    }

    /** What to call the game on screen: the header's title, or else the file's name. Harmless text. */
    public String title() {
        return Wording.harmless(info.title().isBlank() ? name() : info.title());
    }

    /** The ROM's own array: do not change it. */
    public byte[] bytes() {
        return bytes;
    }

    /** The CRC-32 by which patches and ROM lists know it. */
    public int crc() {
        return Patches.crc(bytes, bytes.length);
    }

    public CartridgeInfo info() {
        return info;
    }
}
