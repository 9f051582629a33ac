package sixelboy.app.shared.symbols;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.Wording;
import sixelboy.core.GameBoy;

/** A place in the console's memory; its bank may be {@link GameBoy#ANY_BANK}. */
public record Location(int bank, int address) {
    public static final int ADDRESSES = 0x10000;
    public static final int BANKED_ROM = 0x4000;
    public static final int VIDEO_RAM = 0x8000;
    public static final int CARTRIDGE_RAM = 0xA000;
    public static final int WORK_RAM = 0xC000;
    public static final int BANKED_WORK_RAM = 0xD000;
    public static final int ECHO = 0xE000;
    public static final int OAM = 0xFE00;
    public static final int PORTS = 0xFF00;
    public static final int HIGH_RAM = 0xFF80;

    private static final Pattern WRITTEN =
            Pattern.compile("(?i)(?:(?:\\$|0x)?0*([0-9a-f]{1,7}):)?(?:\\$|0x)?0*([0-9a-f]{1,4})");

    /** A place as symbol files write it, where every address has a bank whether or not it can be switched. */
    public static Location inBank(int bank, int address) {
        // Linkers call the switchable half of ROM or work RAM bank 0 when a program uses no banks.
        boolean switched = bank > 0 || (address >= VIDEO_RAM && address < WORK_RAM);
        return new Location(switched ? bank : GameBoy.ANY_BANK, address);
    }

    /** The location of a {@link #place}. */
    public static Location of(int place) {
        return inBank(place >>> 16, place & 0xFFFF);
    }

    /** Reads {@code C000}, {@code $C000} or {@code 02:A000}; null for anything else. */
    static @Nullable Location parse(String word) {
        Matcher parts = WRITTEN.matcher(word);
        if (!parts.matches()) {
            return null;
        }
        int address = Integer.parseInt(parts.group(2), 16);
        return parts.group(1) == null
                ? new Location(GameBoy.ANY_BANK, address)
                : inBank(Integer.parseInt(parts.group(1), 16), address);
    }

    public static boolean isInBankedRom(int address) {
        return address >= BANKED_ROM && address < VIDEO_RAM;
    }

    /** Bank and address as one number, {@code bank << 16 | address}. No bank counts as the one mapped at power-on. */
    public int place() {
        boolean startsAtOne = isInBankedRom(address) || (address >= BANKED_WORK_RAM && address < ECHO);
        return Math.max(bank, startsAtOne ? 1 : 0) << 16 | address;
    }

    public int read(GameBoy gameBoy, int offset) {
        return gameBoy.peek(bank, (address + offset) % ADDRESSES);
    }

    @Override
    public String toString() {
        return "$" + (bank == GameBoy.ANY_BANK ? "" : Wording.hex(bank, 2) + ":") + Wording.hex(address, 4);
    }
}
