package sixelboy.app.shared.capture;

import java.io.IOException;
import java.io.OutputStream;

/** GIF's compression, fed row by row. Its tables are reused from image to image. */
final class Lzw {
    private static final int CODES = 1 << 12;
    private static final int BLOCK_BYTES = 255;
    private static final int NO_PREFIX = -1;

    private final OutputStream out;
    private final byte[] block = new byte[BLOCK_BYTES];

    /** The code of each known string plus one symbol, at {@code code << symbolBits | symbol}; 0 if it has none. */
    private final char[] longer = new char[CODES << Byte.SIZE];

    /** Where each code stands in {@link #longer}, which is far too large to clear whole. */
    private final int[] places = new int[CODES];

    private int symbolBits;
    private int codeBits;
    private int nextCode;
    private int prefix;
    private int blockLength;
    private int pending;
    private int pendingBits;

    Lzw(OutputStream out) {
        this.out = out;
    }

    /** Begins an image whose symbols have this many bits, from 2 to 8. */
    void begin(int bits) throws IOException {
        out.write(bits);
        symbolBits = bits;
        codeBits = bits + 1;
        prefix = NO_PREFIX;
        startTable();
    }

    void write(byte[] symbols, int length) throws IOException {
        int at = 0;
        int string = prefix == NO_PREFIX ? symbols[at++] & 0xFF : prefix;
        for (; at < length; at++) {
            int symbol = symbols[at] & 0xFF;
            int place = string << symbolBits | symbol;
            int known = longer[place];
            if (known != 0) {
                string = known;
            } else {
                emit(string);
                learn(place);
                string = symbol;
            }
        }
        prefix = string;
    }

    void end() throws IOException {
        emit(prefix);
        widenForNextCode();
        emit(clearCode() + 1);
        if (pendingBits > 0) {
            put(pending);
        }
        pending = 0;
        pendingBits = 0;
        flushBlock();
        out.write(0);
    }

    private void learn(int place) throws IOException {
        if (nextCode == CODES) {
            startTable();
            return;
        }
        widenForNextCode();
        places[nextCode] = place;
        longer[place] = (char) nextCode++;
    }

    private void widenForNextCode() {
        if (nextCode == 1 << codeBits && nextCode < CODES) {
            codeBits++;
        }
    }

    private void startTable() throws IOException {
        emit(clearCode());
        for (int code = 0; code < nextCode; code++) {
            longer[places[code]] = 0;
        }
        nextCode = clearCode() + 2;
        codeBits = symbolBits + 1;
    }

    private int clearCode() {
        return 1 << symbolBits;
    }

    private void emit(int code) throws IOException {
        pending |= code << pendingBits;
        for (pendingBits += codeBits; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
            put(pending);
            pending >>>= Byte.SIZE;
        }
    }

    private void put(int value) throws IOException {
        block[blockLength++] = (byte) value;
        if (blockLength == BLOCK_BYTES) {
            flushBlock();
        }
    }

    private void flushBlock() throws IOException {
        if (blockLength > 0) {
            out.write(blockLength);
            out.write(block, 0, blockLength);
            blockLength = 0;
        }
    }
}
