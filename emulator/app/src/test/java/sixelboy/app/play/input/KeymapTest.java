package sixelboy.app.play.input;

import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.terminal.input.KeyEvent.ALT;
import static sixelboy.terminal.input.KeyEvent.CTRL;
import static sixelboy.terminal.input.KeyEvent.SHIFT;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Chord;
import sixelboy.app.play.settings.Settings;
import sixelboy.app.play.storage.Sandbox;
import sixelboy.app.shared.UserError;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;

class KeymapTest extends Sandbox {
    private Settings settings;

    @BeforeEach
    void loadDefaults() throws UserError {
        settings = Settings.load(folders, disk);
    }

    private @Nullable Action action(String label, String position, int modifiers) {
        var press = new KeyEvent(Key.parse(label), Key.parse(position), KeyEvent.Action.PRESS, modifiers, "");
        return new Keymap(settings).of(press);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "QWERTY, z, z, B",
        "QWERTZ with positions, y, z, B",
        "QWERTZ without, y, y, B",
        "QWERTZ key that says Z, z, y, B",
        "AZERTY with positions, w, z, B",
        "AZERTY without, w, w, B",
        "AZERTY commands go by label, m, ;, MUTE",
        "Dvorak's Q is in X's place, q, x, A",
        "Russian button, ч, x, A",
        "Russian command, з, p, PAUSE"
    })
    void defaultsWorkOnEveryLayout(String layout, String label, String position, Action expected) {
        assertThat(action(label, position, 0)).as(layout).isEqualTo(expected);
    }

    @Test
    void capsLockAndShiftChangeNothing() {
        assertThat(new Keymap(settings).of(KeyEvent.typing('X'))).isEqualTo(Action.A);
        assertThat(action("r", "r", CTRL | SHIFT)).isEqualTo(Action.RESET);
    }

    @Test
    void buttonsWorkUnderAnyModifierButCommandsDoNot() {
        assertThat(action("Right", "Right", CTRL)).isEqualTo(Action.RIGHT);
        assertThat(action("q", "q", ALT)).isNull();
    }

    @Test
    void buttonThatThePlayerBoundByLabelWinsOverPosition() {
        settings.keys().bind(Action.START, List.of(Chord.parse("y")));
        assertThat(action("y", "z", 0)).isEqualTo(Action.START);
    }

    @Test
    void menuIsNeverOutOfReach() {
        settings.keys().bind(Action.MENU, List.of());
        assertThat(action("Escape", "Escape", 0)).isEqualTo(Action.MENU);
    }
}
