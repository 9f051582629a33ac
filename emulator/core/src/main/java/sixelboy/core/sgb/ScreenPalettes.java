package sixelboy.core.sgb;

import java.util.Arrays;
import sixelboy.core.base.StateStream;

/** The four palettes that colour the screen, and the commands that set them. Colours are RGB555, low byte first. */
final class ScreenPalettes {
    static final int COLOURS = 16;

    private static final int PALETTE_BYTES = 8;
    private static final int COLOUR_BYTES = 2;
    private static final int OWN_BYTES = PALETTE_BYTES - COLOUR_BYTES;
    private static final int STORED_PALETTES = 512;

    final byte[] inUse = new byte[COLOURS * COLOUR_BYTES];

    /** The palettes that a game has sent in advance. */
    final byte[] stored = new byte[STORED_PALETTES * PALETTE_BYTES];

    void powerOn(int[] palette) {
        for (int at = 0; at < inUse.length; at++) {
            inUse[at] = (byte) (palette[at % PALETTE_BYTES / COLOUR_BYTES] >> (Byte.SIZE * (at % COLOUR_BYTES)));
        }
        Arrays.fill(stored, (byte) 0);
    }

    /** The colour of {@code 4 * palette + shade}. */
    int colour(int index) {
        return colourAt(inUse, index * COLOUR_BYTES);
    }

    static int colourAt(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0x7F) << 8;
    }

    /** PAL01, PAL23, PAL03 and PAL12. */
    void setPair(PacketReceiver command, int first, int second) {
        command.copy(1, inUse, 0, COLOUR_BYTES);
        command.copy(1 + COLOUR_BYTES, inUse, first * PALETTE_BYTES + COLOUR_BYTES, OWN_BYTES);
        command.copy(1 + PALETTE_BYTES, inUse, second * PALETTE_BYTES + COLOUR_BYTES, OWN_BYTES);
        shareBackdrop();
    }

    /** PAL_SET. */
    void useStored(PacketReceiver command) {
        for (int palette = 0; palette < 4; palette++) {
            int number = command.u16(1 + 2 * palette) % STORED_PALETTES;
            System.arraycopy(stored, number * PALETTE_BYTES, inUse, palette * PALETTE_BYTES, PALETTE_BYTES);
        }
        shareBackdrop();
    }

    /** Shade 0 is clear in every palette, and shows the one backdrop that the SNES has. */
    private void shareBackdrop() {
        for (int at = PALETTE_BYTES; at < inUse.length; at += PALETTE_BYTES) {
            System.arraycopy(inUse, 0, inUse, at, COLOUR_BYTES);
        }
    }

    void transfer(StateStream state) {
        state.bytes(inUse);
        state.bytes(stored);
    }
}
