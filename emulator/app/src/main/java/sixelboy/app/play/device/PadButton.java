package sixelboy.app.play.device;

import java.util.Locale;
import org.lwjgl.sdl.SDLGamepad;

/** What can be pressed on a gamepad, by its place, whatever is printed on it. */
public enum PadButton {
    SOUTH(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, 0),
    EAST(SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, 0),
    WEST(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, 0),
    NORTH(SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, 0),
    BACK(SDLGamepad.SDL_GAMEPAD_BUTTON_BACK, 0),
    GUIDE(SDLGamepad.SDL_GAMEPAD_BUTTON_GUIDE, 0),
    START(SDLGamepad.SDL_GAMEPAD_BUTTON_START, 0),
    LEFT_STICK_CLICK(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK, 0),
    RIGHT_STICK_CLICK(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK, 0),
    LEFT_SHOULDER(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, 0),
    RIGHT_SHOULDER(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, 0),
    DPAD_UP(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, 0),
    DPAD_DOWN(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN, 0),
    DPAD_LEFT(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT, 0),
    DPAD_RIGHT(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT, 0),
    LEFT_TRIGGER(SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 1),
    RIGHT_TRIGGER(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1),
    LEFT_STICK_UP(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -1),
    LEFT_STICK_DOWN(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, 1),
    LEFT_STICK_LEFT(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, -1),
    LEFT_STICK_RIGHT(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 1),
    RIGHT_STICK_UP(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, -1),
    RIGHT_STICK_DOWN(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, 1),
    RIGHT_STICK_LEFT(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, -1),
    RIGHT_STICK_RIGHT(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, 1);

    /** SDL's number for the button or axis. These are compile-time constants, so they do not load SDL. */
    final int number;

    /** Which way an axis must move; 0 for a button. */
    final int direction;

    PadButton(int number, int direction) {
        this.number = number;
        this.direction = direction;
    }

    /** The name in the settings and on screen, such as {@code left-shoulder}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
