package sixelboy.core;

import java.util.Arrays;

/** A Super Game Boy whose program does nothing, so that a test can write the registers in its place. */
final class SnesRig {
    static final int PAL01 = 0x00;
    static final int PAL23 = 0x01;
    static final int PAL03 = 0x02;
    static final int PAL12 = 0x03;
    static final int ATTR_BLK = 0x04;
    static final int ATTR_LIN = 0x05;
    static final int ATTR_DIV = 0x06;
    static final int ATTR_CHR = 0x07;
    static final int PAL_SET = 0x0A;
    static final int PAL_TRN = 0x0B;
    static final int MLT_REQ = 0x11;
    static final int CHR_TRN = 0x13;
    static final int PCT_TRN = 0x14;
    static final int ATTR_TRN = 0x15;
    static final int ATTR_SET = 0x16;
    static final int MASK_EN = 0x17;

    static final int P1 = 0xFF00;
    static final int LCDC = 0xFF40;
    static final int BGP = 0xFF47;

    final GameBoy console;

    SnesRig() {
        this(rom().start(Model.SGB));
    }

    SnesRig(GameBoy console) {
        this.console = console;
    }

    static RomBuilder rom() {
        return new RomBuilder().loopForever().at(0x146).op(0x03).at(0x14B).op(0x33);
    }

    void write(int address, int... values) {
        for (int value : values) {
            console.debugger().write(GameBoy.ANY_BANK, address, value);
        }
    }

    /** Sends a command in as few packets as hold it. */
    void send(int code, int... arguments) {
        int packets = arguments.length / 16 + 1;
        int[] bytes = new int[16 * packets];
        bytes[0] = code << 3 | packets;
        System.arraycopy(arguments, 0, bytes, 1, arguments.length);
        for (int at = 0; at < bytes.length; at += 16) {
            sendPacket(Arrays.copyOfRange(bytes, at, at + 16));
        }
    }

    void sendPacket(int... bytes) {
        write(P1, 0x00, 0x30);
        for (int bit = 0; bit <= 128; bit++) {
            boolean one = bit / 8 < bytes.length && (bytes[bit / 8] >> (bit % 8) & 1) != 0;
            write(P1, one ? 0x10 : 0x20, 0x30);
        }
    }

    /** Shows these bytes as the screen's first 256 tiles, with the rest of them zeros. */
    void show(byte[] data) {
        for (int at = 0; at < 0x1000; at++) {
            console.poke(0, 0x8000 + at, at < data.length ? data[at] : 0);
        }
        for (int cell = 0; cell < 360; cell++) {
            console.poke(0, 0x9800 + cell / 20 * 32 + cell % 20, cell);
        }
        write(BGP, 0xE4);
    }

    void transfer(int code, int argument, byte[] data) {
        show(data);
        send(code, argument);
        console.runFrames(3);
    }

    /** Makes every pixel this shade. */
    void shade(int shade) {
        write(BGP, shade * 0x55);
    }

    /** Gives shade s of palette p the colour 4p + s. */
    void numberColours() {
        send(PAL01, 0, 0, 1, 0, 2, 0, 3, 0, 5, 0, 6, 0, 7, 0);
        send(PAL23, 0, 0, 9, 0, 10, 0, 11, 0, 13, 0, 14, 0, 15, 0);
    }

    /** A pixel of the next frame. */
    int nextColour(int x, int y) {
        console.runFrames(1);
        return console.frame().colour(x, y);
    }

    /** The palettes of the next frame's cells, a row to a line, as the picture shows them. */
    String[] attributes() {
        numberColours();
        shade(1);
        console.runFrames(1);
        var rows = new String[18];
        Arrays.setAll(rows, row -> {
            var digits = new StringBuilder();
            for (int column = 0; column < 20; column++) {
                digits.append(console.frame().colour(8 * column + row % 8, 8 * row + column % 8) / 4);
            }
            return digits.toString();
        });
        return rows;
    }
}
