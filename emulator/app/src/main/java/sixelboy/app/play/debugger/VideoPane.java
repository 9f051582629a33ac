package sixelboy.app.play.debugger;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.screen.Canvas;
import sixelboy.app.shared.look.Painter;
import sixelboy.app.shared.look.VideoSheet;
import sixelboy.app.shared.look.VideoView;
import sixelboy.codec.IndexedImage;
import sixelboy.core.GameBoy;
import sixelboy.terminal.cells.CellBuffer.Inset;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.display.Display;
import sixelboy.terminal.theme.Role;

/** A view of video memory, with a cursor that the mouse and the keys move. Its title says what is under the cursor. */
final class VideoPane {
    private final Display display;
    private final Painter painter;
    private @Nullable VideoView view;
    private @Nullable VideoSheet sheet;
    private IndexedImage picture = new IndexedImage(1, 1, 0);
    private Rect area = Rect.EMPTY;
    private int column;
    private int row;

    VideoPane(Display display, Painter painter) {
        this.display = display;
        this.painter = painter;
    }

    /** With null, closes the pane. */
    void show(@Nullable VideoView wanted) {
        view = wanted;
        sheet = null;
    }

    /** After the last view comes none. */
    void showNext() {
        List<VideoView> all = List.of(VideoView.values());
        int next = view == null ? 0 : all.indexOf(view) + 1;
        show(next < all.size() ? all.get(next) : null);
    }

    void moveCursor(int across, int down) {
        column += across;
        row += down;
    }

    /** Returns whether the cursor has moved. */
    boolean point(int x, int y) {
        Rect pixel = sheet == null ? Rect.EMPTY : display.pixelAt(new Inset(area, sheet.image()), x, y);
        if (sheet == null || pixel.isEmpty()) {
            return false;
        }
        int across = pixel.x() * sheet.columns() / sheet.image().width() - column;
        int down = pixel.y() * sheet.rows() / sheet.image().height() - row;
        moveCursor(across, down);
        return across != 0 || down != 0;
    }

    /** Draws the view anew, and returns the rows that the pane needs of these. */
    int prepare(GameBoy gameBoy, Rect room) {
        if (view == null) {
            return 0;
        }
        var fresh = new VideoSheet(view, gameBoy, painter);
        column = Math.floorMod(column, fresh.columns());
        row = Math.floorMod(row, fresh.rows());
        fresh.outlineThing(column, row);
        // The display sends an image again whenever it is another object.
        picture = sheet != null && isSame(picture, fresh.image()) ? picture : fresh.image();
        sheet = fresh;
        return 1
                + Math.max(
                        1,
                        display.cellsOf(new Inset(Canvas.below(room, 1), picture))
                                .height());
    }

    private static boolean isSame(IndexedImage one, IndexedImage other) {
        return one.width() == other.width()
                && one.height() == other.height()
                && IntStream.range(0, one.height()).allMatch(y -> one.firstDifference(other, y) < 0);
    }

    void draw(Rect pane, Canvas canvas) {
        if (sheet == null) {
            return;
        }
        area = Panes.titled(pane, view + ": " + sheet.describe(column, row), canvas);
        if (display.cellsOf(new Inset(area, picture)).isEmpty()) {
            canvas.left(area.row(0), "The window is too small for this picture.", Role.WARNING);
        } else {
            canvas.picture(area, picture);
        }
    }
}
