package sixelboy.app.play.device;

import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.system.MemoryUtil;

/** Every gamepad that is plugged in, now or later. Each has the lowest number that was free when it came. */
public final class Gamepads {
    /** Hears from the pads' own thread. Every press is followed by its release, also when the pad is pulled out. */
    public interface Listener {
        Listener DEAF = new Listener() {
            @Override
            public void button(int pad, PadButton button, boolean down) {}

            @Override
            public void plugged(String name, boolean in) {}
        };

        void button(int pad, PadButton button, boolean down);

        /** The name is the maker's, and must be shown as plain text. */
        void plugged(String name, boolean in);
    }

    private static final PadButton[] BUTTONS = PadButton.values();
    private static final long PLAYING_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(8);
    private static final long MENU_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(33);
    private static final long SEARCH_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** macOS announces some pads only a moment after SDL starts, from the run loop of Java's first thread. */
    private static final long DISCOVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    /** A pulse outlasts the time to the next one, and ends by itself when frames stop. */
    private static final int PULSE_MILLIS = 80;

    private static final long PULSE_NANOS = TimeUnit.MILLISECONDS.toNanos(PULSE_MILLIS);

    /** A stick must go further to press than to stay pressed, so that it does not chatter at the edge. */
    private static final int PRESS_TRAVEL = 16_000;

    private static final int HOLD_TRAVEL = 12_000;

    private static final class Pad {
        final long handle;
        final String name;
        final int number;
        int held;

        Pad(long handle, String name, int number) {
            this.handle = handle;
            this.name = name;
            this.number = number;
        }
    }

    private final Listener listener;
    private final List<Pad> pads = new ArrayList<>();
    private volatile @Nullable Thread thread;
    private volatile boolean stopped;
    private volatile float rumble;
    private volatile long lastFrame = System.nanoTime() - PULSE_NANOS;
    private boolean rumbling;

    Gamepads(Listener listener) {
        this.listener = listener;
    }

    /** Call after every frame with the motor's strength, from 0 to 1. While it is called, pads are read more often. */
    public void rumble(double strength) {
        rumble = (float) strength;
        lastFrame = System.nanoTime();
    }

    /** Watches the pads on the calling thread until {@link #stop}. */
    void run() {
        thread = Thread.currentThread();
        try {
            open();
        } catch (IOException e) {
            return;
        }
        long lastSearch = System.nanoTime() - SEARCH_NANOS;
        while (!stopped) {
            long now = System.nanoTime();
            SDLGamepad.SDL_UpdateGamepads();
            if (now - lastSearch >= SEARCH_NANOS) {
                lastSearch = now;
                search();
            }
            boolean playing = now - lastFrame < PULSE_NANOS;
            for (int i = 0; i < pads.size(); i++) {
                report(pads.get(i), readButtons(pads.get(i)));
            }
            shake(playing ? rumble : 0);
            LockSupport.parkNanos(pads.isEmpty() ? SEARCH_NANOS : playing ? PLAYING_POLL_NANOS : MENU_POLL_NANOS);
        }
        pads.forEach(pad -> SDLGamepad.SDL_CloseGamepad(pad.handle));
        Sdl.stop(SDLInit.SDL_INIT_GAMEPAD);
    }

    /** The names of the pads that are plugged in. */
    static List<String> names() throws IOException {
        open();
        long end = System.nanoTime() + DISCOVERY_NANOS;
        while (!SDLGamepad.SDL_HasGamepad() && end - System.nanoTime() > 0) {
            LockSupport.parkNanos(MENU_POLL_NANOS);
            SDLGamepad.SDL_UpdateGamepads();
        }
        List<String> names = Arrays.stream(ids()).mapToObj(Gamepads::name).toList();
        Sdl.stop(SDLInit.SDL_INIT_GAMEPAD);
        return names;
    }

    private static int[] ids() {
        IntBuffer list = SDLGamepad.SDL_GetGamepads();
        int[] ids = new int[list == null ? 0 : list.remaining()];
        if (list != null) {
            list.get(0, ids);
            SDLStdinc.SDL_free(list);
        }
        return ids;
    }

    private static String name(int id) {
        return Objects.requireNonNullElse(SDLGamepad.SDL_GetGamepadNameForID(id), "Gamepad");
    }

    private static void open() throws IOException {
        Sdl.start(SDLInit.SDL_INIT_GAMEPAD);
        // We read the pads' state, so events would only pile up.
        SDLJoystick.SDL_SetJoystickEventsEnabled(false);
        SDLGamepad.SDL_SetGamepadEventsEnabled(false);
    }

    private void search() {
        for (int i = pads.size() - 1; i >= 0; i--) {
            if (!SDLGamepad.SDL_GamepadConnected(pads.get(i).handle)) {
                Pad gone = pads.remove(i);
                SDLGamepad.SDL_CloseGamepad(gone.handle);
                report(gone, 0);
                listener.plugged(gone.name, false);
            }
        }
        for (int id : ids()) {
            boolean isNew = SDLGamepad.SDL_GetGamepadFromID(id) == MemoryUtil.NULL;
            long handle = isNew ? SDLGamepad.SDL_OpenGamepad(id) : MemoryUtil.NULL;
            if (handle != MemoryUtil.NULL) {
                int number = 0;
                while (number < pads.size() && pads.get(number).number == number) {
                    number++;
                }
                pads.add(number, new Pad(handle, name(id), number));
                listener.plugged(name(id), true);
            }
        }
    }

    private static int readButtons(Pad pad) {
        int down = 0;
        for (int bit = 0; bit < BUTTONS.length; bit++) {
            int needed = (pad.held >> bit & 1) == 0 ? PRESS_TRAVEL : HOLD_TRAVEL;
            down |= travel(pad.handle, BUTTONS[bit]) > needed ? 1 << bit : 0;
        }
        return down;
    }

    private static int travel(long pad, PadButton button) {
        if (button.direction == 0) {
            return SDLGamepad.SDL_GetGamepadButton(pad, button.number) ? Short.MAX_VALUE : 0;
        }
        return button.direction * SDLGamepad.SDL_GetGamepadAxis(pad, button.number);
    }

    private void report(Pad pad, int down) {
        for (int changed = down ^ pad.held; changed != 0; changed &= changed - 1) {
            int bit = Integer.numberOfTrailingZeros(changed);
            listener.button(pad.number, BUTTONS[bit], (down >> bit & 1) != 0);
        }
        pad.held = down;
    }

    private void shake(float strength) {
        if (strength > 0 || rumbling) {
            rumbling = strength > 0;
            short speed = (short) (int) (strength * 0xFFFF);
            for (int i = 0; i < pads.size(); i++) {
                SDLGamepad.SDL_RumbleGamepad(pads.get(i).handle, speed, speed, PULSE_MILLIS);
            }
        }
    }

    void stop() {
        stopped = true;
        LockSupport.unpark(thread);
    }
}
