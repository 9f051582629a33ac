package sixelboy.core.cartridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Optional;
import java.util.zip.Adler32;
import java.util.zip.CRC32;

/** Reads a ROM's header, and goes by the file itself where headers are often wrong or silent. */
public final class Header {
    public static final int END = 0x150;
    public static final int MAX_ROM_BYTES = 8 << 20;

    /** What the console sees of a ROM at one time, and the size of an MMM01's menu. */
    static final int WINDOW = 0x8000;

    static final int TITLE = 0x134;

    private static final int LOGO = 0x104;
    private static final int LOGO_BYTES = 48;
    private static final long LOGO_CRC = 0x46195417L;
    private static final int COLOUR_FLAG = 0x143;
    private static final int SUPER_FLAG = 0x146;
    private static final int TYPE = 0x147;
    private static final int ROM_SIZE = 0x148;
    private static final int RAM_SIZE = 0x149;
    private static final int DESTINATION = 0x14A;
    static final int OLD_LICENSEE = 0x14B;
    private static final int VERSION = 0x14C;
    private static final int HEADER_CHECKSUM = 0x14D;
    private static final int GLOBAL_CHECKSUM = 0x14E;
    private static final int MULTICART_BYTES = 1 << 20;
    private static final int MULTICART_GAME_BYTES = 1 << 18;
    private static final int LONGEST_TRAILER = 1024;
    static final int SEE_NEW_LICENSEE = 0x33;
    private static final int PLAIN_MBC3 = 0x11;
    private static final int WISDOM_TREE = 0xC0;
    private static final int WISDOM_TREE_MARK = 0xD1;

    /** A smaller ROM that names a mapper which is not emulated has no such mapper, but a wrong header. */
    private static final int SMALLEST_RARE_BOARD = 128 << 10;

    private final int start;
    private final byte[] bytes;
    private final MapperType mapperType;

    /** Throws IllegalArgumentException, with a message for users, if no ROM can have this size. */
    public Header(byte[] file) {
        byte[] rom = withoutTrailer(file);
        if (rom.length < END) {
            throw new IllegalArgumentException("it has only " + rom.length + " bytes, too few for a Game Boy ROM");
        }
        if (rom.length > MAX_ROM_BYTES) {
            throw new IllegalArgumentException("it is larger than 8 MiB, the most that a cartridge holds");
        }
        start = endsInMenu(rom) ? rom.length - WINDOW : 0;
        bytes = Arrays.copyOfRange(rom, start, start + END);
        mapperType = detectMapper(rom);
    }

    /** Some tools add a note after the size that the header names. It must not count as another bank. */
    static byte[] withoutTrailer(byte[] file) {
        int chip = Integer.highestOneBit(file.length);
        boolean trailed = chip > WINDOW
                && file.length > chip
                && file.length <= chip + LONGEST_TRAILER
                && file[ROM_SIZE] == Integer.numberOfTrailingZeros(chip / WINDOW);
        return trailed ? Arrays.copyOf(file, chip) : file;
    }

    /**
     * An MMM01 starts in its last 32 KiB; the first header is then that of a game on the menu. Some menus call
     * themselves a plain MBC3, as does a small game that was dumped several times over.
     */
    private static boolean endsInMenu(byte[] rom) {
        int menu = rom.length - WINDOW;
        if (menu <= 0 || !hasLogo(rom, menu)) {
            return false;
        }
        int type = rom[menu + TYPE] & 0xFF;
        return type == PLAIN_MBC3
                ? !Arrays.equals(rom, 0, WINDOW, rom, menu, rom.length)
                : MapperType.ofCode(type).equals(Optional.of(MapperType.MMM01));
    }

    private static boolean hasLogo(byte[] rom, int start) {
        var crc = new CRC32();
        crc.update(rom, start + LOGO, LOGO_BYTES);
        return crc.getValue() == LOGO_CRC;
    }

    private MapperType detectMapper(byte[] rom) {
        if (start > 0) {
            return MapperType.MMM01;
        }
        boolean banked = rom.length > WINDOW;
        if (banked && (at(TYPE) == 0 || at(TYPE) == WISDOM_TREE) && namesWisdomTree(rom)) {
            return MapperType.WISDOM_TREE;
        }
        // No console reads the type, so it may be anything. Unlicensed boards mostly copy the MBC5.
        MapperType named = MapperType.ofCode(at(TYPE))
                .filter(type -> type.isSupported() || rom.length >= SMALLEST_RARE_BOARD)
                .orElse(banked ? MapperType.MBC5 : MapperType.NONE);
        if (named == MapperType.MBC1 && rom.length == MULTICART_BYTES && hasLogo(rom, MULTICART_GAME_BYTES)) {
            return MapperType.MBC1_MULTICART;
        }
        // Demos that forgot to name a mapper switch banks in the plainest way, which is the MBC3's.
        if (named == MapperType.MBC3 || (at(TYPE) == 0 && banked)) {
            return rom.length > 2 << 20 || namedRamBytes() > 0x8000 ? MapperType.MBC30 : MapperType.MBC3;
        }
        return named;
    }

    /** Its games name no mapper, but have their maker's name in them. Later homebrew has a type and a mark for it. */
    private boolean namesWisdomTree(byte[] rom) {
        if (at(TYPE) == WISDOM_TREE) {
            return at(DESTINATION) == WISDOM_TREE_MARK;
        }
        String text = new String(rom, ISO_8859_1);
        for (int found = text.indexOf("WISDOM"); found >= 0; found = text.indexOf("WISDOM", found + 1)) {
            if (text.startsWith("TREE", found + "WISDOM ".length())) {
                return true;
            }
        }
        return false;
    }

    int at(int address) {
        return bytes[address] & 0xFF;
    }

    boolean isMenuOfTypeMbc3() {
        return start > 0 && at(TYPE) == PLAIN_MBC3;
    }

    /** Whether this is an MMM01 that was dumped in the order in which it starts: menu first. */
    boolean hasMenuFirst() {
        return mapperType == MapperType.MMM01 && start == 0;
    }

    public String title() {
        var title = new StringBuilder();
        int end = isColour() ? COLOUR_FLAG : COLOUR_FLAG + 1;
        for (int address = TITLE; address < end && at(address) != 0; address++) {
            if (at(address) >= ' ' && at(address) <= '~') {
                title.append((char) at(address));
            }
        }
        return title.toString().strip();
    }

    public KnownTitle knownTitle() {
        return new KnownTitle(this);
    }

    public MapperType mapperType() {
        return mapperType;
    }

    public String mapperName() {
        return mapperType == MapperType.NONE && ramBytes() > 0 ? "ROM and RAM" : mapperType.label();
    }

    public int ramBytes() {
        return switch (mapperType) {
            case MBC2 -> Mbc2.CELLS;
            case MBC7 -> Eeprom.BYTES;
            case CAMERA -> Camera.RAM_BYTES;
            default -> namedRamBytes();
        };
    }

    private int namedRamBytes() {
        return switch (at(RAM_SIZE)) {
            case 1 -> 0x800;
            case 2 -> 0x2000;
            case 3 -> 0x8000;
            case 4 -> 0x20000;
            case 5 -> 0x10000;
            default -> 0;
        };
    }

    public boolean hasBattery() {
        return switch (at(TYPE)) {
            case 0x03, 0x06, 0x09, 0x0D, 0x0F, 0x10, 0x13, 0x1B, 0x1E, 0x20, 0x22, 0xFC, 0xFD, 0xFE, 0xFF -> true;
            default -> false;
        };
    }

    public boolean hasClock() {
        return at(TYPE) == 0x0F || at(TYPE) == 0x10 || mapperType == MapperType.HUC3;
    }

    public boolean hasRumble() {
        return at(TYPE) >= 0x1C && at(TYPE) <= 0x1E;
    }

    public boolean hasTilt() {
        return mapperType == MapperType.MBC7;
    }

    public boolean hasCamera() {
        return mapperType == MapperType.CAMERA;
    }

    public boolean isColour() {
        return (at(COLOUR_FLAG) & 0x80) != 0;
    }

    public boolean isColourOnly() {
        return (at(COLOUR_FLAG) & 0xC0) == 0xC0;
    }

    /** A Super Game Boy heeds the flag only beside the mark of a new licensee code. */
    public boolean usesSuperGameBoy() {
        return at(SUPER_FLAG) == 3 && at(OLD_LICENSEE) == SEE_NEW_LICENSEE;
    }

    public int version() {
        return at(VERSION);
    }

    public boolean isLogoValid() {
        return hasLogo(bytes, 0);
    }

    public boolean isChecksumValid() {
        int sum = 0;
        for (int address = TITLE; address < HEADER_CHECKSUM; address++) {
            sum -= at(address) + 1;
        }
        return (sum & 0xFF) == at(HEADER_CHECKSUM);
    }

    public boolean isGlobalChecksumValid(byte[] rom) {
        int high = at(GLOBAL_CHECKSUM);
        int low = at(GLOBAL_CHECKSUM + 1);
        int sum = -high - low;
        // Over up to 256 bytes, Adler-32's low half is one plus their sum. A loop would hold up every start.
        var adler = new Adler32();
        for (int at = 0; at < rom.length; at += 256) {
            adler.reset();
            adler.update(rom, at, Math.min(256, rom.length - at));
            sum += (int) adler.getValue() - 1;
        }
        return (sum & 0xFFFF) == (high << 8 | low);
    }
}
