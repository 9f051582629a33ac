package sixelboy.core;

import java.util.List;
import sixelboy.core.cartridge.Header;

/**
 * What a ROM says about its cartridge.
 *
 * @param title printable ASCII; often empty
 * @param mapper the mapper's usual name, such as {@code MBC5}
 * @param supported whether that mapper is emulated
 * @param romBytes the size of the ROM
 * @param ramBytes the size of the cartridge's RAM
 * @param battery whether that RAM keeps a save
 * @param clock whether it has a real-time clock
 * @param rumble whether it has a motor
 * @param tilt whether it senses tilting
 * @param camera whether it is a Game Boy Camera
 * @param colour whether the game uses a Game Boy Color's features
 * @param colourOnly whether it runs on nothing else
 * @param superGameBoy whether it uses a Super Game Boy's features
 * @param coloursByTitle what a CGB shows a DMG game in: twelve of RGB555, lightest shade first, for the background and
 *     then each object palette
 * @param version the game's version number
 * @param logoValid whether the header has the logo that a boot ROM asks for
 * @param headerChecksumValid whether the checksum that a boot ROM asks for is right
 * @param globalChecksumValid whether the checksum of the whole ROM is right, which no console checks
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
     * @param rom the contents of a ROM file
     * @return what it says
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

    /** {@return the console that shows this cartridge best} */
    public Model bestModel() {
        return colour ? Model.CGB : Model.DMG;
    }
}
