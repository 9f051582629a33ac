package sixelboy.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;

/** Turns indexed images into Sixel. Keep one for a whole animation. Not thread-safe. */
public final class SixelEncoder {
    /** The largest scale. */
    public static final int MAX_SCALE = 64;

    /** {@return the whole image, in a buffer that is valid until the next call} */
    public ByteBuffer encode(IndexedImage image, int scale) {
        return encode(image, scale, new Region(0, 0, image.width(), image.height()).scaled(scale));
    }

    /** {@return a part of the enlarged image, in a buffer that is valid until the next call} */
    public ByteBuffer encode(IndexedImage image, int scale, Region crop) {
        crop.requireInside(image, scale);
        var registers = new ColourIndex();
        var body = new StringBuilder();
        for (int top = 0; top < crop.height(); top += 6) {
            Map<Integer, byte[]> masks = new TreeMap<>();
            for (int y = top; y < Math.min(top + 6, crop.height()); y++) {
                for (int x = 0; x < crop.width(); x++) {
                    int index = image.index((crop.x() + x) / scale, (crop.y() + y) / scale);
                    if (index != image.transparentIndex()) {
                        int register = registers.findOrAdd(Percent.ofRgb(image.colour(index)));
                        masks.computeIfAbsent(register, unused -> new byte[crop.width()])[x] |= (byte) (1 << (y - top));
                    }
                }
            }
            body.append(top == 0 ? "" : "-");
            masks.forEach((register, mask) -> appendRuns(body.append('#').append(register), mask));
        }
        var text = new StringBuilder("\033P0;%d;0q\"1;1;%d;%d"
                .formatted(image.transparentIndex() == IndexedImage.OPAQUE ? 0 : 1, crop.width(), crop.height()));
        for (int register = 0; register < registers.size(); register++) {
            int colour = registers.get(register);
            text.append("#%d;2;%d;%d;%d".formatted(register, colour >> 16, colour >> 8 & 0xFF, colour & 0xFF));
        }
        return ByteBuffer.wrap(text.append(body).append("\033\\").toString().getBytes(StandardCharsets.US_ASCII));
    }

    /** Writes the whole image to a stream. */
    public void encode(IndexedImage image, int scale, OutputStream out) throws IOException {
        ByteBuffer sixel = encode(image, scale);
        out.write(sixel.array(), sixel.arrayOffset(), sixel.limit());
    }

    /** Writes a part of the enlarged image to a stream. */
    public void encode(IndexedImage image, int scale, Region crop, OutputStream out) throws IOException {
        ByteBuffer sixel = encode(image, scale, crop);
        out.write(sixel.array(), sixel.arrayOffset(), sixel.limit());
    }

    private static void appendRuns(StringBuilder body, byte[] mask) {
        for (int x = 0, end = 0; x < mask.length; x = end) {
            while (end < mask.length && mask[end] == mask[x]) {
                end++;
            }
            body.append(end - x > 1 ? "!" + (end - x) : "").append((char) ('?' + mask[x]));
        }
        body.append('$');
    }
}
