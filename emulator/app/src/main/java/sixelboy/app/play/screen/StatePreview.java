package sixelboy.app.play.screen;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sixelboy.app.play.game.OpenGame;
import sixelboy.app.play.storage.SavedState;
import sixelboy.app.shared.Times;
import sixelboy.app.shared.look.Painter;
import sixelboy.codec.IndexedImage;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.theme.Role;

/** A list of states beside the picture and time of the one that is chosen. */
final class StatePreview {
    private final Menus menus;
    private final OpenGame game;

    // The terminal is sent a picture only when it is another object.
    private @Nullable SavedState painted;
    private @Nullable IndexedImage picture;

    StatePreview(Menus menus, OpenGame game) {
        this.menus = menus;
        this.game = game;
    }

    /**
     * Draws the dialog, and returns the area for its list.
     *
     * @param time what the caption says; null for none
     * @param otherwise stands in the place of the picture when there is no state
     */
    Rect draw(
            Rect area,
            Canvas canvas,
            String title,
            int rows,
            @Nullable SavedState state,
            @Nullable Instant time,
            String otherwise,
            Hint... hints) {
        Preview preview = Preview.in(area, canvas.stage(), 0);
        Rect body = canvas.dialog(area, title, preview.dialogWidth(), Math.max(rows, preview.height()), hints);
        if (!Objects.equals(state, painted)) {
            painted = state;
            Painter painter = menus.host().settings().painter();
            picture = state == null
                    ? null
                    : state.picture(game.rom()).map(painter::paint).orElse(null);
        }
        Rect list = preview.draw(body, canvas, picture, state == null ? otherwise : "Cannot be read");
        if (time != null) {
            canvas.rightTag(
                    Canvas.bottomEdge(preview.boxIn(body)),
                    Times.exact(time, menus.clock().getZone()),
                    Role.MUTED);
        }
        return list;
    }
}
