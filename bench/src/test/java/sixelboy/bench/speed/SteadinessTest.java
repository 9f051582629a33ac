package sixelboy.bench.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import sixelboy.app.shared.UserError;
import sixelboy.codec.ColourMerger;
import sixelboy.codec.IndexedImage;
import sixelboy.codec.PictureEncoder;
import sixelboy.core.Frame;
import sixelboy.testkit.Corpus;

/** A VT340's 16 colours, for a clip in which nine pixels of ten change their colour in each frame. */
class SteadinessTest {
    private static final int REGISTERS = 16;
    private static final int PIXELS = Frame.WIDTH * Frame.HEIGHT;

    /**
     * @param flicker of the pixels that are as in the frame before, the share that is shown in another colour
     * @param newColours how many of a frame's colours the one before did not have
     */
    private record Figures(double flicker, double newColours, double psnr) {}

    private final List<IndexedImage> clip = Clip.read(Corpus.require("clips/cgb-colourful.rgb.gz"));

    SteadinessTest() throws UserError {}

    @Test
    void aKeptMergerFlickersFarLessThanANewOneForEachFrameAndIsNearlyAsExact() {
        Figures afresh = play(frame -> new ColourMerger(REGISTERS).merge(frame));
        Figures kept = play(new ColourMerger(REGISTERS)::merge);

        assertThat(afresh.flicker()).isGreaterThan(0.3);
        assertThat(kept.flicker()).isLessThan(0.04);
        assertThat(kept.newColours()).isLessThan(3.5);
        assertThat(kept.psnr()).isGreaterThan(21).isGreaterThan(afresh.psnr() - 1.5);
    }

    @Test
    void soDoesAKeptEncoderOfTrueColours() {
        var encoder = new PictureEncoder().colours(REGISTERS);

        Figures kept = play(frame -> encoder.reduce(Frame.WIDTH, Frame.HEIGHT, argb(frame)));

        assertThat(kept.flicker()).isLessThan(0.04);
        assertThat(kept.newColours()).isLessThan(3.5);
        assertThat(kept.psnr()).isGreaterThan(21);
    }

    private Figures play(UnaryOperator<IndexedImage> reducer) {
        int[] wantedBefore = new int[PIXELS];
        int[] shownBefore = new int[PIXELS];
        Set<Integer> paletteBefore = Set.of();
        double still = 0;
        double flickering = 0;
        double newColours = 0;
        double error = 0;
        for (IndexedImage frame : clip) {
            IndexedImage reduced = reducer.apply(frame);
            int[] wanted = argb(frame);
            int[] shown = argb(reduced);
            for (int at = 0; at < PIXELS; at++) {
                still += wanted[at] == wantedBefore[at] ? 1 : 0;
                flickering += wanted[at] == wantedBefore[at] && shown[at] != shownBefore[at] ? 1 : 0;
                error += Photo.squaredError(shown[at], wanted[at]);
            }
            Set<Integer> palette = new HashSet<>();
            for (int index = 0; index < reduced.colourCount(); index++) {
                palette.add(reduced.colour(index));
                newColours += paletteBefore.contains(reduced.colour(index)) ? 0 : 1;
            }
            wantedBefore = wanted;
            shownBefore = shown;
            paletteBefore = palette;
        }
        return new Figures(flickering / still, newColours / clip.size(), Photo.psnr(error / PIXELS / clip.size()));
    }

    private static int[] argb(IndexedImage image) {
        int[] argb = new int[PIXELS];
        for (int at = 0; at < PIXELS; at++) {
            argb[at] = 0xFF000000 | image.rgb(at % Frame.WIDTH, at / Frame.WIDTH);
        }
        return argb;
    }
}
