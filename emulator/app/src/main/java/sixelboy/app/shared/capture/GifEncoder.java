package sixelboy.app.shared.capture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.Region;

/** The blocks of a looping GIF. With ImageIO's writer, a whole {@code dump} takes twice the processor time. */
final class GifEncoder {
    static final int MAX_COLOURS = 256;
    static final int MAX_DELAY = 0xFFFF;

    private static final byte[] EIGHT_BIT_SCREEN = {0x70, 0, 0};
    private static final byte[] LOOP_FOR_EVER = "!\377\13NETSCAPE2.0\3\1\0\0\0".getBytes(ISO_8859_1);
    private static final byte[] KEEP_UNDER_NEXT_IMAGE = {'!', (byte) 0xF9, 4, 0x04};
    private static final int HAS_COLOUR_TABLE = 0x80;

    private final OutputStream out;
    private final Lzw lzw;
    private final int scale;
    private final byte[] row;

    GifEncoder(OutputStream out, int width, int height, int scale) throws IOException {
        this.out = out;
        this.scale = scale;
        lzw = new Lzw(out);
        row = new byte[width * scale];
        out.write("GIF89a".getBytes(ISO_8859_1));
        writeShort(width * scale);
        writeShort(height * scale);
        out.write(EIGHT_BIT_SCREEN);
        out.write(LOOP_FOR_EVER);
    }

    /** Paints part of an image over what is shown, and waits that many hundredths of a second. */
    void write(IndexedImage image, Region part, int delay) throws IOException {
        out.write(KEEP_UNDER_NEXT_IMAGE);
        writeShort(delay);
        writeShort(0);

        out.write(',');
        writeShort(part.x() * scale);
        writeShort(part.y() * scale);
        writeShort(part.width() * scale);
        writeShort(part.height() * scale);
        int bits = Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(image.colourCount() - 1));
        out.write(HAS_COLOUR_TABLE | (bits - 1));
        for (int index = 0; index < 1 << bits; index++) {
            int rgb = index < image.colourCount() ? image.colour(index) : 0;
            out.write(rgb >> 16);
            out.write(rgb >> 8);
            out.write(rgb);
        }

        lzw.begin(bits);
        for (int y = part.y(); y < part.y() + part.height(); y++) {
            writeRow(image, part.x(), y, part.width());
        }
        lzw.end();
    }

    void finish() throws IOException {
        out.write(';');
    }

    private void writeRow(IndexedImage image, int left, int y, int width) throws IOException {
        int length = 0;
        for (int x = left; x < left + width; x++) {
            byte index = (byte) image.index(x, y);
            for (int i = 0; i < scale; i++) {
                row[length++] = index;
            }
        }
        for (int i = 0; i < scale; i++) {
            lzw.write(row, length);
        }
    }

    private void writeShort(int value) throws IOException {
        out.write(value);
        out.write(value >> 8);
    }
}
