package sixelboy.core.video;

import java.util.Arrays;
import sixelboy.core.base.StateStream;

/** BGP, OBP0 and OBP1, the CGB's colour RAM, and the 64 colours that they make for a line. */
public final class Palettes {
    /** Colour RAM: eight background palettes, then eight for objects. */
    public static final int RAM_SIZE = 128;

    static final int LAYERS = 3;
    private static final int[] FIRST_INDEX = {0, Pixels.FIRST_OBJECT_INDEX, Pixels.FIRST_OBJECT_INDEX + 4};

    /** Outside CGB mode, the indices from here stand for each layer's four shades, whatever the registers say. */
    private static final int FIRST_SHADE_INDEX = 48;

    private static final int AUTO_INCREMENT = 0x80;
    private static final int ADDRESS = 0x3F;

    private final DrawRegisters registers;
    private final byte[] shades = new byte[LAYERS];
    private final byte[] ram = new byte[RAM_SIZE];
    private final byte[] pointers = new byte[2];
    private final short[] colours = new short[FrameBuffer.PALETTE_SIZE];
    /** The colours may differ from those of the last line drawn. */
    private boolean changed;

    /** The colours have to be worked out again. */
    private boolean stale;

    Palettes(DrawRegisters registers) {
        this.registers = registers;
    }

    int shades(int layer) {
        return shades[layer] & 0xFF;
    }

    void setShades(int layer, int value) {
        shades[layer] = (byte) value;
        stale |= !registers.cgbMode;
    }

    public int ram(int offset) {
        return ram[offset] & 0xFF;
    }

    public void setRam(int offset, int value) {
        ram[offset] = (byte) value;
        if (registers.cgbMode) {
            colours[offset / 2] = ramColour(offset / 2);
            changed = true;
        } else {
            stale = true;
        }
    }

    /** BCPS for half 0, OCPS for half 1. */
    int readPointer(int half) {
        return (pointers[half] & 0xFF) | 0x40;
    }

    void writePointer(int half, int value) {
        pointers[half] = (byte) value;
    }

    int readData(int half) {
        return ram(pointedAt(half));
    }

    /** A locked write is lost, but still moves the pointer (samesuite blocking_bgpi_increase). */
    void writeData(int half, int value, boolean locked) {
        if (!locked) {
            setRam(pointedAt(half), value);
        }
        if ((pointers[half] & AUTO_INCREMENT) != 0) {
            pointers[half] = (byte) (AUTO_INCREMENT | ((pointers[half] + 1) & ADDRESS));
        }
    }

    private int pointedAt(int half) {
        return half * RAM_SIZE / 2 + (pointers[half] & ADDRESS);
    }

    void modeChanged() {
        stale = true;
    }

    /** Fixes the shades of pixels that are already drawn, before a register changes in the middle of their line. */
    void fixShades(byte[] pixels, int from, int to) {
        for (int at = from; at < to; at++) {
            int index = pixels[at];
            if (index < FIRST_SHADE_INDEX) {
                int layer = index < FIRST_INDEX[1] ? 0 : index < FIRST_INDEX[2] ? 1 : 2;
                pixels[at] = (byte) (FIRST_SHADE_INDEX + 4 * layer + shadeOf(layer, index & Pixels.COLOUR));
            }
        }
    }

    void colourLines(FrameBuffer picture, int first, int count) {
        if (stale) {
            updateColours();
        }
        picture.setPalette(first, count, colours, changed || stale);
        changed = stale = false;
    }

    public int colourNow(int index) {
        if (stale) {
            updateColours();
        }
        return colours[index];
    }

    private void updateColours() {
        if (registers.cgbMode) {
            for (int index = 0; index < colours.length; index++) {
                colours[index] = ramColour(index);
            }
            return;
        }
        Arrays.fill(colours, (short) 0);
        for (int layer = 0; layer < LAYERS; layer++) {
            for (int number = 0; number < 4; number++) {
                colours[FIRST_INDEX[layer] + number] = shadeColour(layer, shadeOf(layer, number));
                colours[FIRST_SHADE_INDEX + 4 * layer + number] = shadeColour(layer, number);
            }
        }
    }

    private int shadeOf(int layer, int colourNumber) {
        return shades[layer] >> (2 * colourNumber) & 3;
    }

    private short shadeColour(int layer, int shade) {
        return registers.cgb ? ramColour(FIRST_INDEX[layer] + shade) : (short) (4 * layer + shade);
    }

    private short ramColour(int index) {
        return (short) ((ram(2 * index) | ram(2 * index + 1) << 8) & 0x7FFF);
    }

    void transfer(StateStream state) {
        state.bytes(shades);
        state.bytes(ram);
        state.bytes(pointers);
        stale = true;
    }
}
