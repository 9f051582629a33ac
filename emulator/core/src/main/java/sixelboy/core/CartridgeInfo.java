package sixelboy.core;

import java.util.List;
import sixelboy.core.cartridge.Header;

/**
 * What a ROM says about its cartridge.
 *
 * @param title printable ASCII; often empty
 * @param mapper the mapper's usual name, such as {@code MBC5}
 * @param supported whether that mapper is emulated
 * @param coloursByTitle what a CGB shows a DMG game in: twelve of RGB555, lightest shade first, for the background and
 *     then each object palette
 */
public record CartridgeInfo(
        String title,
        String mapper,
        boolean supported,
        int romBytes,
        int ramBytes,
        boolean battery,
        boolean clock,
        boolean rumble,
        boolean tilt,
        boolean camera,
        boolean colour,
        boolean colourOnly,
        boolean superGameBoy,
        List<Integer> coloursByTitle,
        int version,
        boolean logoValid,
        boolean headerChecksumValid,
        boolean globalChecksumValid) {

    /** The smallest file that holds a header. */
    public static final int MIN_ROM_BYTES = Header.END;

    /** The most that any mapper can address. */
    public static final int MAX_ROM_BYTES = Header.MAX_ROM_BYTES;

    /**
     * Reads a ROM's header.
     *
     * @throws IllegalArgumentException if the ROM is too small or too large
     */
    public static CartridgeInfo of(byte[] rom) {
        var header = new Header(rom);
        return new CartridgeInfo(
                header.title(),
                header.mapperName(),
                header.mapperType().isSupported(),
                rom.length,
                header.ramBytes(),
                header.hasBattery(),
                header.hasClock(),
                header.hasRumble(),
                header.hasTilt(),
                header.hasCamera(),
                header.isColour(),
                header.isColourOnly(),
                header.usesSuperGameBoy(),
                header.knownTitle().colours(),
                header.version(),
                header.isLogoValid(),
                header.isChecksumValid(),
                header.isGlobalChecksumValid(rom));
    }

    /** The console that shows this cartridge best. */
    public Model bestModel() {
        return colour ? Model.CGB : Model.DMG;
    }
}
