package sixelboy.app.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sixelboy.app.play.device.PadButton;
import sixelboy.app.play.screen.ScreenSandbox;
import sixelboy.app.play.screen.Status.Motion;
import sixelboy.app.play.settings.Action;
import sixelboy.app.play.settings.Chord;
import sixelboy.core.Button;
import sixelboy.terminal.input.Key;
import sixelboy.terminal.input.KeyEvent;

class InputsTest extends ScreenSandbox {
    private final ButtonQueue joypad = new ButtonQueue();
    private final HeldActions controls = new HeldActions(joypad);
    private Inputs inputs;

    @BeforeEach
    void connect() {
        inputs = new Inputs(settings(), controls, menus, this::perform, typed -> done.add(Character.toString(typed)));
    }

    private int buttonsOnceSettled() {
        joypad.dropTaps();
        return joypad.nextFrame();
    }

    @Test
    void keyAndPadHoldTheSameButtonIndependently() {
        KeyEvent x = KeyEvent.typing('x');
        inputs.key(x);
        inputs.padButton(PadButton.SOUTH, true, 0);
        inputs.key(x.as(KeyEvent.Action.RELEASE));
        assertThat(buttonsOnceSettled()).isEqualTo(Button.A.mask());
        inputs.padButton(PadButton.SOUTH, false, 0);
        assertThat(buttonsOnceSettled()).isZero();
    }

    @Test
    void releaseEndsWhatItsPressBeganThoughTheBindingHasChanged() {
        KeyEvent x = KeyEvent.typing('x');
        inputs.key(x);
        settings().keys().bind(Action.START, List.of(Chord.parse("x")));
        inputs.settingsChanged(settings());
        inputs.key(x.as(KeyEvent.Action.RELEASE));
        assertThat(buttonsOnceSettled()).isZero();
    }

    @Test
    void heldKeysWindAPausedGameAndLetGoOfIt() {
        var transport = new SpeedChoice();
        transport.toggle(Motion.SLOW);
        transport.setPaused(true);
        inputs.padButton(PadButton.LEFT_SHOULDER, true, 0);
        assertThat(transport.motion(controls)).isEqualTo(Motion.BACKWARDS);
        inputs.padButton(PadButton.LEFT_SHOULDER, false, 0);
        assertThat(transport.motion(controls)).isEqualTo(Motion.PAUSED);
        transport.setPaused(false);
        assertThat(transport.motion(controls)).isEqualTo(Motion.SLOW);
    }

    @Test
    void onlySomeActionsRepeatAndDigitsGoByPlace() {
        for (char key : new char[] {'p', 'n'}) {
            inputs.key(KeyEvent.typing(key));
            inputs.key(KeyEvent.typing(key).as(KeyEvent.Action.REPEAT));
        }
        inputs.key(new KeyEvent(Key.of('é'), Key.of('2'), KeyEvent.Action.PRESS, 0, "é"));
        assertThat(done).containsExactly("pause", "step", "step", "2");
    }

    @Test
    void padRepeatsInAMenuWhileItIsHeld() {
        menus.showPause(this);
        inputs.padButton(PadButton.DPAD_DOWN, true, 0);
        inputs.repeatPadButton(MILLISECONDS.toNanos(100));
        assertThat(chosenRow()).startsWith("Save state");
        inputs.repeatPadButton(MILLISECONDS.toNanos(400));
        inputs.padButton(PadButton.DPAD_DOWN, false, MILLISECONDS.toNanos(410));
        inputs.repeatPadButton(MILLISECONDS.toNanos(900));
        assertThat(chosenRow()).startsWith("Load state");
        assertThat(buttonsOnceSettled()).isZero();
    }
}
