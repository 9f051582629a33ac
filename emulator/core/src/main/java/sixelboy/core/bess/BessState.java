package sixelboy.core.bess;

import java.util.EnumMap;
import java.util.Map;

/**
 * A machine as BESS, the state format that emulators share, describes it: memories and registers, with no fine timing.
 */
public final class BessState {
    /** The large memories, in the order in which the CORE block points to them. */
    public enum Area {
        WORK_RAM,
        VIDEO_RAM,
        CARTRIDGE_RAM,
        OAM,
        HIGH_RAM,
        BACKGROUND_PALETTES,
        OBJECT_PALETTES
    }

    /** A Super Game Boy's memories, in the order in which the SGB block points to them. */
    public enum SgbArea {
        BORDER_TILES,
        BORDER_MAP,
        BORDER_PALETTES,
        PALETTES_IN_USE,
        STORED_PALETTES,
        ATTRIBUTES,
        ATTRIBUTE_FILES
    }

    /** The cartridge parts that have a block of their own. */
    public enum Chip {
        RTC("RTC ", 0x30),
        HUC3("HUC3", 0x11),
        MBC7("MBC7", 0x0A);

        final String block;
        public final int length;

        Chip(String block, int length) {
            this.block = block;
            this.length = length;
        }
    }

    // What the CPU can be doing.
    public static final int RUNNING = 0;
    public static final int HALTED = 1;
    public static final int STOPPED = 2;

    public static final int GAME_BYTES = 0x12;
    public static final int PORTS = 0x80;

    /** Four letters: family, model, revision and a space, such as {@code "CCE "}. */
    public String model = "";

    /** The header's title and global checksum; empty if the file does not say. */
    public byte[] game = new byte[0];

    /** PC, AF, BC, DE, HL and SP. */
    public final char[] registers = new char[6];

    public boolean interruptsOn;
    public int interruptEnable;
    public int activity;

    /** FF00 to FF7F. */
    public final byte[] ports = new byte[PORTS];

    public final Map<Area, byte[]> areas = new EnumMap<>(Area.class);

    /** The writes that set the mapper up: two bytes of address, low first, and the value. */
    public byte[] mapperWrites = new byte[0];

    public final Map<Chip, byte[]> chips = new EnumMap<>(Chip.class);

    /** Empty unless the console is a Super Game Boy that takes the game's commands. */
    public final Map<SgbArea, byte[]> sgbAreas = new EnumMap<>(SgbArea.class);

    /** How many pads a Super Game Boy reads, and which is next. */
    public int pads = 1;

    public int pad;

    public boolean isSgb() {
        return model.startsWith("S");
    }

    public boolean isCgb() {
        return model.startsWith("C");
    }

    public int port(int address) {
        return ports[address % PORTS] & 0xFF;
    }

    public void setPort(int address, int value) {
        ports[address % PORTS] = (byte) value;
    }
}
