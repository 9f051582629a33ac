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

/** Opaque Sixel images whose edges are those of cells: the only kind that every terminal lays over another exactly. */
final class SixelSender implements ImageSender {
    /** A terminal with fewer has one palette for the whole screen, so that strips would recolour each other. */
    private static final int FEWEST_FOR_STRIPS = 64;

    private final SixelEncoder encoder = new SixelEncoder();
    private final List<Region> strips = new ArrayList<>();
    private final Placement placement;
    private final int registers;
    private final boolean takesStrips;
    private @Nullable StripSplitter splitter;
    private @Nullable ColourMerger merger;

    SixelSender(Placement placement, int registers, boolean takesBoxes) {
        this.placement = placement;
        this.registers = registers;
        takesStrips = takesBoxes && registers >= FEWEST_FOR_STRIPS;
    }

    @Override
    public IndexedImage prepare(IndexedImage image) {
        return takesStrips || image.colourCount() <= registers ? image : merge(image);
    }

    @Override
    public void paint(IndexedImage image, Box box, @Nullable CellBuffer cover, Output out) {
        int x = box.left * placement.cellWidth();
        int y = box.top * placement.cellHeight();
        int width = Math.min(box.right * placement.cellWidth(), placement.width()) - x;
        int height = Math.min(box.bottom * placement.cellHeight(), placement.height()) - y;
        if (!takesStrips || image.colourCount() <= registers) {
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

    private void write(IndexedImage image, int x, int y, int width, int height, Output out) {
        ByteBuffer sixel = encoder.encode(image, placement.scale(), new Region(x, y, width, height));
        out.moveTo(placement.x() + x / placement.cellWidth(), placement.y() + y / placement.cellHeight());
        out.append(sixel.array(), sixel.arrayOffset(), sixel.limit());
    }
}
