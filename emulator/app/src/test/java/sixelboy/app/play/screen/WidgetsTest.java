package sixelboy.app.play.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sixelboy.terminal.cells.CellBuffer;
import sixelboy.terminal.cells.Rect;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;
import sixelboy.terminal.theme.Role;
import sixelboy.terminal.theme.Theme;

class WidgetsTest {
    @Test
    void wrapBreaksAtSpacesThenInsideLongWordsByWidth() {
        assertThat(Wrap.lines("one two three /a/very/long/path", 7))
                .containsExactly("one two", "three", "/a/very", "/long/p", "ath");
        assertThat(Wrap.lines("ポケモン", 5)).containsExactly("ポケ", "モン");
        assertThat(Wrap.lines("ab", 0)).containsExactly("a", "b");
    }

    @Test
    void editorHasAShellsKeys() {
        var editor = new LineEditor("one two 🎮");
        editor.edit(KeyEvent.press(Key.BACKSPACE, 0));
        editor.edit(KeyEvent.press(Key.of('w'), KeyEvent.CTRL));
        editor.edit(KeyEvent.press(Key.of('a'), KeyEvent.CTRL));
        editor.edit(KeyEvent.typing('D'));
        assertThat(editor.text()).isEqualTo("Done ");
        assertThat(editor.edit(KeyEvent.press(Key.ENTER, 0))).isFalse();
    }

    @Test
    void editorScrollsToItsCursor() {
        var cells = new CellBuffer(8, 1);
        new LineEditor("0123456789").draw(cells.area(), ScreenSandbox.canvasOn(cells), "", true);
        assertThat(cells.lines()).containsExactly("456789");
    }

    @Test
    void dialogCastsAShadowAndLeavesTheRestClear() {
        var cells = new CellBuffer(30, 12);
        Rect body = ScreenSandbox.canvasOn(cells).dialog(cells.area(), "Title", 10, 2);
        assertThat(cells.styleAt(body.right() + 3, body.bottom() + 3)).isEqualTo(Theme.DEFAULT.style(Role.SHADOW));
        assertThat(cells.isClear(body.right() + 2, body.y() - 2)).isTrue();
        assertThat(cells.isClear(body.x() - 3, body.y())).isTrue();
    }
}
