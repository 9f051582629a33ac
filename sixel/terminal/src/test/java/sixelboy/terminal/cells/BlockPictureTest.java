package sixelboy.terminal.cells;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sixelboy.codec.IndexedImage;

class BlockPictureTest {
    private final Random random = new Random(1);

    private static CellBuffer draw(IndexedImage image, BlockShape shape, boolean trueColour, int columns, int rows) {
        var cells = new CellBuffer(columns, rows);
        var picture = new BlockPicture(shape, trueColour, image.width(), image.height(), cells.area(), 2 * rows);
        for (int row = 0; row < rows; row++) {
            picture.draw(image, row, 0, columns, cells);
        }
        return cells;
    }

    private static String text(CellBuffer cells, boolean trueColour) {
        var out = new Output();
        new CellDiff(cells.area().width(), cells.area().height(), trueColour).write(cells, out);
        return out.toString().replace("\033", "");
    }

    private IndexedImage noise(int width, int height) {
        return IndexedImage.ofRgb(
                width, height, random.ints((long) width * height).toArray());
    }

    @Test
    void theSmallerGroupIsTheForegroundInEitherKindOfColour() {
        int red = 0xFF0000;
        var image = IndexedImage.ofRgb(2, 3, red, red, red, 0x0000FF, red, red);
        assertThat(text(draw(image, BlockShape.SEXTANTS, true, 1, 1), true))
                .isEqualTo("[1;1H[38;2;0;0;255;48;2;255;0;0m🬇[0m");
        assertThat(text(draw(image, BlockShape.SEXTANTS, false, 1, 1), false))
                .isEqualTo("[1;1H[38;5;21;48;5;196m🬇[0m");
    }

    @Test
    void coloursThatTheTerminalCannotTellApartMakeASpace() {
        var image = IndexedImage.ofRgb(1, 2, 0xFF0000, 0xFA0303);
        assertThat(text(draw(image, BlockShape.HALVES, false, 1, 1), false)).isEqualTo("[1;1H[48;5;196m [0m");
    }

    @Test
    void aDotIsTheMeanOfTheAreaBehindIt() {
        var image = IndexedImage.ofRgb(1, 3, 0x000000, 0x9000F0, 0x00F000);
        assertThat(text(draw(image, BlockShape.HALVES, true, 1, 1), true))
                .isEqualTo("[1;1H[38;2;48;0;80;48;2;48;160;80m▀[0m");
    }

    @ParameterizedTest
    @EnumSource
    void shadesAreSplitAsWellAsByTryingEveryPattern(BlockShape shape) {
        assertThat(errorOverLeast(shape, () -> random.nextInt(64) * 0x010204)).isLessThan(1.000_001);
    }

    @ParameterizedTest
    @EnumSource
    void unrelatedColoursAreSplitNearlyAsWell(BlockShape shape) {
        assertThat(errorOverLeast(shape, () -> random.nextInt(1 << 24))).isLessThan(1.05);
    }

    private static double errorOverLeast(BlockShape shape, IntSupplier colours) {
        int count = shape.across() * shape.down();
        var splitter = new CellSplitter(count);
        double error = 1;
        double least = 1;
        for (int cell = 0; cell < 300; cell++) {
            int[] dots = IntStream.generate(colours).limit(count).toArray();
            Arrays.setAll(splitter.dots, dot -> Channels.of(dots[dot]));
            error += error(dots, splitter.split());
            least += IntStream.range(1, 1 << (count - 1))
                    .mapToDouble(pattern -> error(dots, pattern))
                    .min()
                    .orElseThrow();
        }
        return error / least;
    }

    private static double error(int[] dots, int pattern) {
        double error = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            double[] sums = new double[2];
            double[] sizes = new double[2];
            for (int dot = 0; dot < dots.length; dot++) {
                int level = dots[dot] >> shift & 0xFF;
                error += level * level;
                sums[pattern >> dot & 1] += level;
                sizes[pattern >> dot & 1]++;
            }
            error -= sums[0] * sums[0] / sizes[0] + sums[1] * sums[1] / sizes[1];
        }
        return error;
    }

    @ParameterizedTest
    @EnumSource
    void aChangedPixelChangesNoCellButItsOwnAndNothingIsAllocated(BlockShape shape) {
        IndexedImage image = noise(40, 36);
        var cells = new CellBuffer(16, 7);
        var picture = new BlockPicture(shape, true, 40, 36, cells.area(), 14);
        var diff = new CellDiff(16, 7, true);
        var out = new Output();
        Runnable frame = () -> {
            out.truncate(0);
            for (int row = 0; row < 7; row++) {
                picture.draw(image, row, 0, 16, cells);
            }
            diff.write(cells, out);
        };
        frame.run();
        image.set(11, 12, image.indexOf(~image.rgb(11, 12)));
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        frame.run();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isZero();
        assertThat(out.toString()).matches("\033\\[3;5H\033\\[[0-9;]+m.\033\\[0m");
    }
}
