package sixelboy.app.shared.rom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.core.CartridgeInfo;

/** Tells a Game Boy ROM from the other files that people try to open, and names those. */
final class RomFormat {
    private record Signature(int offset, String bytes, String description) {}

    private static final Set<String> EXTENSIONS = Set.of("gb", "gbc", "cgb", "sgb", "dmg");
    private static final String CHOOSE = ", not a Game Boy ROM. Choose a .gb or .gbc file.";
    private static final String UNPACK = ". Unpack it first; only zip archives are opened directly.";
    private static final String PATCH = "a patch. Name the ROM, and add the patch with --patch.";
    private static final String ADVANCE_LOGO = hex("24FFAE51699A");
    private static final List<Signature> OTHER_FILES = List.of(
            new Signature(0x04, ADVANCE_LOGO, "a Game Boy Advance ROM" + CHOOSE),
            new Signature(0xC0, ADVANCE_LOGO, "a Nintendo DS ROM" + CHOOSE),
            new Signature(0, "NES" + hex("1A"), "an NES ROM" + CHOOSE),
            new Signature(0, hex("89") + "PNG", "a PNG picture" + CHOOSE),
            new Signature(0, "GIF8", "a GIF picture" + CHOOSE),
            new Signature(0, hex("FFD8FF"), "a JPEG picture" + CHOOSE),
            new Signature(0, "7z" + hex("BCAF"), "a 7z archive" + UNPACK),
            new Signature(0, "Rar!", "a RAR archive" + UNPACK),
            new Signature(0, hex("1F8B08"), "a gzip archive" + UNPACK),
            new Signature(0, "PATCH", PATCH),
            new Signature(0, "BPS1", PATCH),
            new Signature(0, "UPS1", PATCH),
            new Signature(0, "version https://git-lfs", "a Git LFS pointer. Fetch the ROM with 'git lfs pull'."));
    private static final Signature LOGO = new Signature(0x104, hex("CEED6666"), "a Game Boy ROM");

    private RomFormat() {}

    static boolean hasRomExtension(String name) {
        return EXTENSIONS.contains(UserFiles.extension(name));
    }

    static byte[] read(Path file) throws UserError {
        try (InputStream in = UserFiles.open(file)) {
            return read(in, file.toString(), file.toString());
        } catch (IOException e) {
            throw UserFiles.cannot("read", file, e);
        }
    }

    /** Reads a ROM called {@code name}; messages call it {@code label}. */
    static byte[] read(InputStream source, String name, String label) throws IOException, UserError {
        var in = new BufferedInputStream(source);
        in.mark(CartridgeInfo.MIN_ROM_BYTES);
        String head = new String(in.readNBytes(CartridgeInfo.MIN_ROM_BYTES), ISO_8859_1);
        in.reset();
        Optional<String> other = whatElse(head, name);
        if (other.isPresent()) {
            throw new UserError(label + " is " + other.get());
        }
        byte[] rom = in.readNBytes(CartridgeInfo.MAX_ROM_BYTES);
        if (in.read() >= 0) {
            throw UserFiles.tooLarge(label, "a Game Boy ROM", CartridgeInfo.MAX_ROM_BYTES);
        }
        // Test ROMs and early homebrew get the logo or the checksum wrong, so one sign of a ROM is enough.
        if (!hasRomExtension(name) && !has(head, LOGO) && !CartridgeInfo.of(rom).headerChecksumValid()) {
            throw new UserError(label + " has no Game Boy header. Choose a .gb or .gbc file.");
        }
        return rom;
    }

    private static Optional<String> whatElse(String head, String name) {
        if (head.isEmpty()) {
            return Optional.of("empty" + CHOOSE);
        }
        if (!has(head, LOGO)) {
            for (Signature signature : OTHER_FILES) {
                if (has(head, signature)) {
                    return Optional.of(signature.description());
                }
            }
            if (UserFiles.extension(name).equals("gba")) {
                return Optional.of(OTHER_FILES.get(0).description());
            }
        }
        if (head.length() < CartridgeInfo.MIN_ROM_BYTES) {
            return Optional.of("too short for a Game Boy ROM: it has only " + Wording.size(head.length())
                    + ", and the header alone ends at " + CartridgeInfo.MIN_ROM_BYTES + ".");
        }
        boolean text = head.chars().allMatch(c -> (c >= ' ' && c <= '~') || Character.isWhitespace(c));
        return text ? Optional.of("a text file" + CHOOSE) : Optional.empty();
    }

    private static String hex(String digits) {
        return new String(HexFormat.of().parseHex(digits), ISO_8859_1);
    }

    private static boolean has(String head, Signature signature) {
        return head.startsWith(signature.bytes(), signature.offset());
    }
}
