package sixelboy.core.cartridge;

import java.util.Optional;

/** The chips that switch a cartridge's banks. */
public enum MapperType {
    NONE("ROM only", true),
    MBC1("MBC1", true),
    MBC1_MULTICART("MBC1 multicart", true),
    MBC2("MBC2", true),
    MBC3("MBC3", true),
    MBC30("MBC30", true),
    MBC5("MBC5", true),
    MBC7("MBC7", true),
    MMM01("MMM01", true),
    HUC1("HuC1", true),
    HUC3("HuC3", true),
    CAMERA("Pocket Camera", true),
    WISDOM_TREE("Wisdom Tree", true),
    MBC6("MBC6", false),
    TAMA5("TAMA5", false),
    TPP1("TPP1", false);

    private final String label;
    private final boolean supported;

    MapperType(String label, boolean supported) {
        this.label = label;
        this.supported = supported;
    }

    public boolean isSupported() {
        return supported;
    }

    String label() {
        return label;
    }

    /** Empty for a byte that names no chip. */
    static Optional<MapperType> ofCode(int code) {
        return Optional.ofNullable(
                switch (code) {
                    case 0x00, 0x08, 0x09 -> NONE;
                    case 0x01, 0x02, 0x03 -> MBC1;
                    case 0x05, 0x06 -> MBC2;
                    case 0x0B, 0x0C, 0x0D -> MMM01;
                    case 0x0F, 0x10, 0x11, 0x12, 0x13 -> MBC3;
                    case 0x19, 0x1A, 0x1B, 0x1C, 0x1D, 0x1E -> MBC5;
                    case 0x20 -> MBC6;
                    case 0x22 -> MBC7;
                    case 0xBC -> TPP1;
                    case 0xFC -> CAMERA;
                    case 0xFD -> TAMA5;
                    case 0xFE -> HUC3;
                    case 0xFF -> HUC1;
                    default -> null;
                });
    }
}
