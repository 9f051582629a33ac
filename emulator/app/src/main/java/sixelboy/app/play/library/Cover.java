package sixelboy.app.play.library;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.look.Painter;
import sixelboy.codec.IndexedImage;
import sixelboy.core.Model;

/** What is known of a game once its ROM has been read. */
public final class Cover {
    /** What the picture is of. */
    public enum Kind {
        /** Only the console has been asked for. */
        NONE,
        /** The title screen is yet to be found. */
        AWAITED,
        TITLE,
        LAST_PLACE,
        UNPLAYABLE
    }

    /** A picture that is too tall by no more than this is cut, which keeps it sharp. */
    public static final int MOST_ROWS_CUT = 2;

    private final Kind kind;
    private final @Nullable Model model;
    private final @Nullable IndexedImage picture;
    private final String problem;
    private @Nullable IndexedImage reduced;

    Cover(Kind kind, Model model, @Nullable IndexedImage picture) {
        this.kind = kind;
        this.model = model;
        this.picture = picture;
        problem = "";
    }

    Cover(String problem) {
        kind = Kind.UNPLAYABLE;
        model = null;
        picture = null;
        this.problem = problem;
    }

    public Kind kind() {
        return kind;
    }

    /** The console that it is played on. */
    public Optional<Model> model() {
        return Optional.ofNullable(model);
    }

    /** Why it cannot be played; empty if it can. */
    public String problem() {
        return problem;
    }

    /** The picture, made smaller if it has more rows than this. It is the same object until another size is asked for. */
    public @Nullable IndexedImage picture(int mostRows) {
        if (picture == null || picture.height() <= mostRows) {
            return picture;
        }
        if (reduced == null || reduced.height() != mostRows) {
            reduced = picture.height() - mostRows <= MOST_ROWS_CUT
                    ? cut(picture, mostRows)
                    : reduce(picture, mostRows * picture.width() / picture.height(), mostRows);
        }
        return reduced;
    }

    private static IndexedImage cut(IndexedImage whole, int height) {
        int[] pixels = new int[whole.width() * height];
        Arrays.setAll(pixels, at -> whole.rgb(at % whole.width(), at / whole.width()));
        return IndexedImage.ofRgb(whole.width(), height, pixels);
    }

    /** Each pixel is the mean of four samples, which keeps thin lines and makes few new colours. */
    private static IndexedImage reduce(IndexedImage large, int width, int height) {
        var small = new IndexedImage(width, height);
        small.clearPalette();
        for (int y = 0; y < height; y++) {
            int top = (4 * y + 1) * large.height() / (4 * height);
            int bottom = (4 * y + 3) * large.height() / (4 * height);
            for (int x = 0; x < width; x++) {
                int left = (4 * x + 1) * large.width() / (4 * width);
                int right = (4 * x + 3) * large.width() / (4 * width);
                int upper = Painter.mean(large.rgb(left, top), large.rgb(right, top));
                int lower = Painter.mean(large.rgb(left, bottom), large.rgb(right, bottom));
                small.set(x, y, small.indexOf(Painter.mean(upper, lower)));
            }
        }
        return small;
    }
}
