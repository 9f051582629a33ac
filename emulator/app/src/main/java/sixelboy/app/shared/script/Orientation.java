package sixelboy.app.shared.script;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * How a JPEG's pixels are stored. Phones store them as they were held, and ImageIO ignores their note of that.
 *
 * @param code Exif's number, from 1 to 8
 */
record Orientation(int code) {
    private static final Orientation UPRIGHT = new Orientation(1);
    private static final char JPEG = 0xFFD8;
    private static final String EXIF = "Exif\0\0";
    private static final int SEARCHED_BYTES = 1 << 10;
    private static final int ENTRY_BYTES = 12;
    private static final char TAG = 0x0112;

    /** Of a whole picture file, in any format. */
    static Orientation of(byte[] file) {
        int found = new String(file, 0, Math.min(file.length, SEARCHED_BYTES), ISO_8859_1).indexOf(EXIF);
        if (found < 0 || ByteBuffer.wrap(file).getChar() != JPEG) {
            return UPRIGHT;
        }
        try {
            ByteBuffer notes =
                    ByteBuffer.wrap(file).position(found + EXIF.length()).slice();
            notes.order(notes.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = notes.getInt(4);
            for (int entry = 0; entry < notes.getChar(directory); entry++) {
                int at = directory + Character.BYTES + entry * ENTRY_BYTES;
                if (notes.getChar(at) == TAG) {
                    return new Orientation(notes.getChar(at + 8));
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damagedNotes) {
            return UPRIGHT;
        }
    }

    boolean isSideways() {
        return code >= 5 && code <= 8;
    }

    /** Turns pixels that are stored this way into an upright picture of this size. */
    byte[] upright(byte[] stored, int width, int height) {
        boolean fromRight = code == 2 || code == 3 || code == 6 || code == 7;
        boolean fromBottom = code == 3 || code == 4 || code == 7 || code == 8;
        var pixels = new byte[stored.length];
        for (int at = 0; at < pixels.length; at++) {
            int x = fromRight ? width - 1 - at % width : at % width;
            int y = fromBottom ? height - 1 - at / width : at / width;
            pixels[at] = stored[isSideways() ? x * height + y : y * width + x];
        }
        return pixels;
    }
}
