package sixelboy.terminal.display;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sixelboy.codec.ColourMerger;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.Region;
import sixelboy.codec.SixelEncoder;
import sixelboy.codec.StripSplitter;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Output;
import sixelboy.terminal.session.Capabilities;
import sixelboy.terminal.session.Family.Parts;

/** Opaque Sixel images whose edges are those of cells: the kind that most terminals lay over another exactly. */
final class SixelSender implements ImageSender {
    private final SixelEncoder encoder = new SixelEncoder();
    private final List<Region> strips = new ArrayList<>();
    private final Placement placement;
    private final int registers;
    private final int background;
    private final boolean takesStrips;
    private final String trailer;
    private @Nullable IndexedImage padded;
    private @Nullable StripSplitter splitter;
    private @Nullable ColourMerger merger;

    SixelSender(Placement placement, Capabilities terminal, boolean takesBoxes) {
        this.placement = placement;
        registers = terminal.registers();
        background = terminal.background();
        takesStrips = takesBoxes;
        trailer = terminal.family().parts() == Parts.SIXEL_THEN_NUL ? "\0" : "";
    }

    @Override
    public void paint(IndexedImage frame, Box box, @Nullable CellBuffer cover, Output out) {
        IndexedImage image = takesStrips || frame.colourCount() <= registers ? frame : merge(frame);
        if (image.width() * placement.scale() < placement.width()
                || image.height() * placement.scale() < placement.height()) {
            writePadded(image, out);
            return;
        }
        int x = box.left * placement.cellWidth();
        int y = box.top * placement.cellHeight();
        int width = Math.min(box.right * placement.cellWidth(), placement.width()) - x;
        int height = Math.min(box.bottom * placement.cellHeight(), placement.height()) - y;
        if (image.colourCount() <= registers) {
            write(image, x, y, width, height, out);
            return;
        }
        if (splitter == null) {
            splitter = new StripSplitter(registers, placement.cellWidth(), placement.cellHeight());
        }
        strips.clear();
        if (!splitter.split(image, placement.scale(), new Region(x, y, width, height), strips)) {
            write(merge(image), x, y, width, height, out);
        }
        for (Region strip : strips) {
            write(image, strip.x(), strip.y(), strip.width(), strip.height(), out);
        }
    }

    @Override
    public boolean paintsOverText() {
        return true;
    }

    private IndexedImage merge(IndexedImage image) {
        if (merger == null) {
            merger = new ColourMerger(registers);
        }
        return merger.merge(image);
    }

    /** The padding is above and on the right, so that the rows below follow at once. It always goes whole. */
    private void writePadded(IndexedImage image, Output out) {
        int scale = placement.scale();
        if (padded == null) {
            padded =
                    new IndexedImage((placement.width() + scale - 1) / scale, (placement.height() + scale - 1) / scale);
        }
        padded.clearPalette();
        boolean opaque = image.transparentIndex() == IndexedImage.OPAQUE;
        int padding = opaque ? padded.indexOf(background) : IndexedImage.MAX_COLOURS - 1;
        padded.setTransparentIndex(opaque ? IndexedImage.OPAQUE : padding);
        int top = padded.height() - image.height();
        for (int y = -top; y < image.height(); y++) {
            for (int x = 0; x < padded.width(); x++) {
                int index = y >= 0 && x < image.width() ? image.index(x, y) : image.transparentIndex();
                padded.set(
                        x, top + y, index == image.transparentIndex() ? padding : padded.indexOf(image.colour(index)));
            }
        }
        int above = padded.height() * scale - placement.height();
        out.moveTo(placement.x(), placement.y());
        append(encoder.encode(padded, scale, 0, above, placement.width(), placement.height()), out);
    }

    private void write(IndexedImage image, int x, int y, int width, int height, Output out) {
        out.moveTo(placement.x() + x / placement.cellWidth(), placement.y() + y / placement.cellHeight());
        append(encoder.encode(image, placement.scale(), x, y, width, height), out);
    }

    private void append(ByteBuffer sixel, Output out) {
        out.append(sixel.array(), sixel.arrayOffset(), sixel.limit());
        out.ascii(trailer);
    }
}
