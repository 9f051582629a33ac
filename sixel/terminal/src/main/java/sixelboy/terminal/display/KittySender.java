package sixelboy.terminal.display;

import java.util.Arrays;
import java.util.Base64;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Output;

/**
 * The kitty graphics protocol. Sending an image's number again replaces it, so the terminal's memory stays flat. Where
 * parts are exact each row of cells is an image of its own, and only changed rows are sent.
 */
final class KittySender implements ImageSender {
    private static final int IMAGES_PER_LAYER = 10_000;

    /** This makes the 4096 characters of base64 that are the most in one sequence. */
    private static final int CHUNK = 3072;

    private final Placement placement;
    private final int firstImage;
    private final int rowsPerImage;
    private final boolean deletesFirst;
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);

    /** One line of the enlarged picture. */
    private final byte[] rgba;

    private final byte[] chunk = new byte[CHUNK];
    private final byte[] base64 = new byte[CHUNK / 3 * 4];
    private int chunkSize;

    KittySender(Placement placement, int layer, boolean inRows, boolean deletesFirst) {
        this.deletesFirst = deletesFirst;
        rowsPerImage = inRows ? 1 : placement.rows();
        this.placement = placement;
        firstImage = 1 + layer * IMAGES_PER_LAYER;
        rgba = new byte[4 * placement.width()];
    }

    @Override
    public void paint(IndexedImage image, Box box, @Nullable CellBuffer cover, Output out) {
        for (int row = box.top; row < box.bottom; row += rowsPerImage) {
            int height =
                    Math.min(rowsPerImage * placement.cellHeight(), placement.height() - row * placement.cellHeight());
            if (deletesFirst) {
                delete(row, out);
            }
            out.moveTo(placement.x(), placement.y() + row);
            out.ascii("\033_Ga=T,p=1,f=32,o=z,C=1,q=2,i=").number(firstImage + row);
            out.ascii(",s=")
                    .number(placement.width())
                    .ascii(",v=")
                    .number(height)
                    .ascii(',');
            transmit(image, row * placement.cellHeight(), height, cover, out);
        }
    }

    @Override
    public boolean paintsOverText() {
        return false;
    }

    @Override
    public void erase(Output out) {
        for (int row = 0; row < placement.rows(); row += rowsPerImage) {
            delete(row, out);
        }
    }

    private void delete(int row, Output out) {
        out.ascii("\033_Ga=d,d=I,q=2,i=").number(firstImage + row).ascii("\033\\");
    }

    private void transmit(IndexedImage image, int top, int height, @Nullable CellBuffer cover, Output out) {
        deflater.reset();
        for (int y = top; y < top + height; y++) {
            if (y % placement.cellHeight() == 0 || y % placement.scale() == 0) {
                fillLine(image, y, cover);
            }
            deflater.setInput(rgba);
            while (!deflater.needsInput()) {
                deflate(out);
            }
        }
        deflater.finish();
        while (!deflater.finished()) {
            deflate(out);
        }
    }

    private void fillLine(IndexedImage image, int y, @Nullable CellBuffer cover) {
        int scale = placement.scale();
        int at = 0;
        for (int x = 0; x < image.width(); x++) {
            int index = image.index(x, y / scale);
            boolean clear = index == image.transparentIndex();
            int rgb = clear ? 0 : image.colour(index);
            for (int i = 0; i < scale; i++) {
                rgba[at++] = (byte) (rgb >> 16);
                rgba[at++] = (byte) (rgb >> 8);
                rgba[at++] = (byte) rgb;
                rgba[at++] = (byte) (clear ? 0 : 0xFF);
            }
        }
        for (int column = 0; cover != null && column < placement.columns(); column++) {
            if (!cover.isClear(placement.x() + column, placement.y() + y / placement.cellHeight())) {
                int left = 4 * column * placement.cellWidth();
                Arrays.fill(rgba, left, Math.min(left + 4 * placement.cellWidth(), rgba.length), (byte) 0);
            }
        }
    }

    /** Adds to the chunk, and writes it if it is full or the last. */
    private void deflate(Output out) {
        chunkSize += deflater.deflate(chunk, chunkSize, CHUNK - chunkSize);
        boolean last = deflater.finished();
        if (chunkSize < CHUNK && !last) {
            return;
        }
        // The encoder takes only whole arrays, so the last chunk is cut to its length and padded afterwards.
        Arrays.fill(chunk, chunkSize, Math.min(CHUNK, chunkSize + 2), (byte) 0);
        Base64.getEncoder().encode(chunk, base64);
        int end = (chunkSize + 2) / 3 * 4;
        Arrays.fill(base64, (4 * chunkSize + 2) / 3, end, (byte) '=');
        out.ascii(last ? "m=0;" : "m=1;").append(base64, 0, end).ascii(last ? "\033\\" : "\033\\\033_Gq=2,");
        chunkSize = 0;
    }
}
