package sixelboy.core.cartridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import sixelboy.core.base.Divider;
import sixelboy.core.base.Memory;

/** Made-up ROMs in which each bank begins with its own number. */
public final class Roms {
    private Roms() {}

    static byte[] rom(int type, int banks, int ramCode) {
        ByteBuffer rom = ByteBuffer.allocate(banks * 0x4000).order(ByteOrder.LITTLE_ENDIAN);
        for (int bank = 0; bank < banks; bank++) {
            rom.putShort(bank * 0x4000, (short) bank);
        }
        return rom.put(0x147, (byte) type).put(0x149, (byte) ramCode).array();
    }

    static Cartridge cartridge(int type, int banks, int ramCode) {
        return cartridge(rom(type, banks, ramCode));
    }

    static Cartridge cartridge(byte[] rom) {
        return new Cartridge(rom, Memory.allocate(Cartridge.romSpace(rom)), new Divider());
    }

    /** Gives the header at this offset bytes that pass for the logo: zeros, and four that make the CRC come right. */
    public static byte[] withLogo(byte[] rom, int start) {
        var crc = new CRC32();
        crc.update(new byte[44]);
        int register = ~0x46195417;
        for (int bit = 0; bit < 32; bit++) {
            register = register < 0 ? (register ^ 0xEDB88320) << 1 | 1 : register << 1;
        }
        ByteBuffer.wrap(rom).order(ByteOrder.LITTLE_ENDIAN).putInt(start + 0x130, register ^ ~(int) crc.getValue());
        return rom;
    }

    /** Writes pairs of an address and a value at time 0. */
    static Cartridge write(Cartridge cartridge, int... pairs) {
        return writeAt(cartridge, 0, pairs);
    }

    static Cartridge writeAt(Cartridge cartridge, long now, int... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i] < 0x8000) {
                cartridge.writeControl(pairs[i], pairs[i + 1], now);
            } else {
                cartridge.writeRam(pairs[i], pairs[i + 1], now);
            }
        }
        return cartridge;
    }

    /** The banks that the bus would find at 0000 and at 4000. */
    static int[] banks(Cartridge cartridge) {
        return new int[] {bankAt(cartridge, 0), bankAt(cartridge, 0x4000)};
    }

    private static int bankAt(Cartridge cartridge, int address) {
        return cartridge.peekRom(-1, address) | cartridge.peekRom(-1, address + 1) << 8;
    }
}
