package sixelboy.core;

/**
 * What a ROM says about its cartridge.
 *
 * @param title printable ASCII; often empty
 * @param mapper the mapper's usual name, such as {@code MBC5}
 * @param supported whether that mapper is emulated
 */
@SuppressWarnings("DoNotCallSuggester")
public record CartridgeInfo(
        String title,
        String mapper,
        boolean supported,
        int romBytes,
        int ramBytes,
        boolean battery,
        boolean clock,
        boolean rumble,
        boolean colour,
        boolean colourOnly,
        boolean superGameBoy,
        int version,
        boolean logoValid,
        boolean headerChecksumValid,
        boolean globalChecksumValid) {

    /** The smallest file that holds a header. */
    public static final int MIN_ROM_BYTES = 0x150;

    /** The most that any mapper can address. */
    public static final int MAX_ROM_BYTES = 8 << 20;

    /**
     * Reads a ROM's header.
     *
     * @throws IllegalArgumentException if the ROM is too small or too large
     */
    public static CartridgeInfo of(byte[] rom) {
        throw new UnsupportedOperationException();
    }

    /** The console that shows this cartridge best. */
    public Model bestModel() {
        return colour ? Model.CGB : Model.DMG;
    }
}
