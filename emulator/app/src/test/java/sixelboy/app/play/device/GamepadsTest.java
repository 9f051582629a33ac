package sixelboy.app.play.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.sdl.SDL_VirtualJoystickDescRumbleCallback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import sixelboy.testkit.Project;

/** Drives SDL's virtual pad. */
@Timeout(60)
class GamepadsTest implements Gamepads.Listener {
    private static final short VENDOR = 0x5358;

    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private final BlockingQueue<Integer> motor = new LinkedBlockingQueue<>();
    private final Gamepads gamepads = new Gamepads(this);
    private final Thread thread = new Thread(gamepads::run);
    private SDL_VirtualJoystickDescRumbleCallback rumble;

    @Override
    public void button(int pad, PadButton button, boolean down) {
        heard.add((down ? "+" : "-") + button + (pad == 0 ? "" : " of " + pad));
    }

    @Override
    public void plugged(String name, boolean in) {
        heard.add(name + (in ? " in" : " out"));
    }

    @BeforeEach
    void start() throws IOException {
        Sdl.load(Project.file("emulator/app/target/natives"));
        // Leaves out any real pad of whoever runs the tests.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x5358/0x0001");
        Sdl.start(SDLInit.SDL_INIT_GAMEPAD);
        rumble = SDL_VirtualJoystickDescRumbleCallback.create((data, low, high) -> motor.add(low & 0xFFFF));
        thread.start();
    }

    @AfterEach
    void stop() throws InterruptedException {
        gamepads.stop();
        thread.join();
        Sdl.stop(SDLInit.SDL_INIT_GAMEPAD);
        rumble.free();
    }

    private int plugIn() throws InterruptedException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var pad = SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .vendor_id(VENDOR)
                    .product_id((short) 1)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) (SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1))
                    .name(stack.UTF8("Pad"))
                    .Rumble(rumble);
            // LWJGL's own method insists on every callback.
            int id = JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
            assertThat(heard.take()).isEqualTo("Pad in");
            return id;
        }
    }

    private static void press(int pad, int button, boolean down) {
        SDLJoystick.SDL_SetJoystickVirtualButton(SDLJoystick.SDL_GetJoystickFromID(pad), button, down);
    }

    private static void push(int pad, int axis, int travel) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(SDLJoystick.SDL_GetJoystickFromID(pad), axis, (short) travel);
    }

    @Test
    void aPadThatIsPulledOutLetsGoAndCanComeBack() throws InterruptedException {
        int pad = plugIn();
        assertThat(heard).isEmpty();
        press(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT, true);
        assertThat(heard.take()).isEqualTo("+dpad-right");
        SDLJoystick.SDL_DetachVirtualJoystick(pad);
        assertThat(new String[] {heard.take(), heard.take()}).containsOnly("-dpad-right", "Pad out");

        pad = plugIn();
        press(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
        assertThat(heard.take()).isEqualTo("+south");
        press(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, false);
        assertThat(heard.take()).isEqualTo("-south");
    }

    @Test
    void eachPadKeepsItsNumberAndANewOneFillsTheGap() throws InterruptedException {
        int first = plugIn();
        int second = plugIn();
        SDLJoystick.SDL_DetachVirtualJoystick(first);
        assertThat(heard.take()).isEqualTo("Pad out");
        press(second, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
        assertThat(heard.take()).isEqualTo("+south of 1");
        press(plugIn(), SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
        assertThat(heard.take()).isEqualTo("+south");
    }

    @Test
    void aStickHoldsUntilItIsWellBack() throws InterruptedException {
        int pad = plugIn();
        push(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 14_000);
        push(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, Short.MIN_VALUE);
        assertThat(heard.take()).isEqualTo("+left-stick-up");
        push(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -14_000);
        push(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
        assertThat(heard.take()).isEqualTo("+right-trigger");
        push(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -3000);
        assertThat(heard.take()).isEqualTo("-left-stick-up");
    }

    @Test
    void theMotorFollowsTheGameAndStopsWithIt() throws InterruptedException, IOException {
        plugIn();
        assertThat(Gamepads.names()).containsExactly("Pad");
        Integer speed;
        do {
            gamepads.rumble(0.5);
        } while ((speed = motor.poll(10, TimeUnit.MILLISECONDS)) == null);
        assertThat(speed).isEqualTo(0x7FFF);
        while (speed != 0) {
            speed = motor.take();
        }
    }
}
