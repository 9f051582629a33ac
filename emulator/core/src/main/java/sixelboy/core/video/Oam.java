package sixelboy.core.video;

import java.util.Arrays;
import sixelboy.core.base.Chipset;
import sixelboy.core.base.StateStream;

/** Object attribute memory, FE00-FEFF, with an index of the objects on each line. */
final class Oam {
    static final int OBJECTS = 40;
    static final int SIZE = 4 * OBJECTS;

    /** An object's Y is its top line plus this. */
    static final int Y_OFFSET = 16;

    /** A game that changes OAM every few lines is served sooner by a search. */
    private static final int LINES_WORTH_AN_INDEX = 4;

    private final Chipset chipset;
    private final byte[] bytes = new byte[0x100];
    private final long[] objectsOnLine = new long[0x100 + Y_OFFSET];

    /** The object height that the index was made for, or 0 if it is out of date. */
    private int indexedHeight;

    private int linesUnindexed;

    Oam(Chipset chipset) {
        this.chipset = chipset;
    }

    int get(int offset) {
        return bytes[offset] & 0xFF;
    }

    void set(int offset, int value) {
        if (offset % 4 == 0 && get(offset) != value) {
            forgetIndex();
        }
        bytes[offset] = (byte) value;
    }

    int word(int offset) {
        return get(offset + 1) << 8 | get(offset);
    }

    void setWord(int offset, int value) {
        set(offset, value & 0xFF);
        set(offset + 1, value >> 8);
    }

    void copy(DmaSource source, int page, int offset, int length) {
        source.read(page << 8 | offset, bytes, offset, length);
        forgetIndex();
    }

    /** A read by the CPU. What lies past the objects differs from chip to chip. */
    int read(int offset) {
        if (offset < SIZE) {
            return get(offset);
        }
        if (chipset.isEarlyCgb()) {
            return get(spareOffset(offset));
        }
        return chipset.isCgb() ? (offset >> 4) * 0x11 : 0;
    }

    void write(int offset, int value) {
        set(offset < SIZE ? offset : spareOffset(offset), value);
    }

    /** A CGB-C has three more rows of RAM, each seen four times. */
    private static int spareOffset(int offset) {
        return offset & ~0x18;
    }

    /** A bit for each object that covers this line. */
    long objectsOn(int line, int height) {
        if (indexedHeight != height) {
            if (++linesUnindexed < LINES_WORTH_AN_INDEX) {
                return search(line, height);
            }
            index(height);
        }
        return objectsOnLine[line + Y_OFFSET];
    }

    private long search(int line, int height) {
        long found = 0;
        for (int object = OBJECTS - 1; object >= 0; object--) {
            int row = (line + Y_OFFSET - get(4 * object)) & 0x1FF;
            found = found << 1 | (row - height) >>> 31;
        }
        return found;
    }

    private void forgetIndex() {
        indexedHeight = linesUnindexed = 0;
    }

    private void index(int height) {
        Arrays.fill(objectsOnLine, Y_OFFSET, Y_OFFSET + FrameBuffer.HEIGHT, 0);
        for (int object = 0; object < OBJECTS; object++) {
            int y = get(4 * object);
            int end = Math.min(y + height, Y_OFFSET + FrameBuffer.HEIGHT);
            for (int line = Math.max(y, Y_OFFSET); line < end; line++) {
                objectsOnLine[line] |= 1L << object;
            }
        }
        indexedHeight = height;
    }

    void transfer(StateStream state) {
        state.bytes(bytes);
        forgetIndex();
    }
}
