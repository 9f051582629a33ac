package sixelboy.terminal.input;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard of a local X display, through the QueryKeymap request. It uses XCB because Xlib ends the process when
 * its server goes away, which would cost the program its chance to save. Not thread-safe.
 */
public final class X11Keyboard implements Keyboard {
    /** X numbers keys from 8, and on Linux they are the scan codes plus 8. */
    private static final int FIRST_KEYCODE = 8;

    private static final int POINTER_ROOT = 1;
    private static final int UNICODE_KEYSYMS = 0x1000000;
    private static final int KEYSYM_F1 = 0xFFBE;
    private static final BitSet NONE = new BitSet();

    // Offsets in the replies of the X11 protocol.
    private static final int FIRST_FIELD = 8;
    private static final int SECOND_FIELD = 12;
    private static final int LIST = 32;
    private static final int SETUP_MIN_KEYCODE = 34;

    private final Pointer connection;
    private final int window;
    private final Map<Key, BitSet> layout = new HashMap<>();

    /** The window that has the focus when we do. */
    private int ourFocus;

    private boolean focused;

    private X11Keyboard(Pointer connection, int window) {
        this.connection = connection;
        this.window = window;
        ourFocus = window;
    }

    /** Whether the environment is that of a terminal window on a local display. Loads no library. */
    private static boolean isLikely(Map<String, String> environment) {
        String display = environment.getOrDefault("DISPLAY", "");
        boolean local = display.startsWith(":") || display.startsWith("unix:") || display.startsWith("/");
        return local && environment.containsKey("WINDOWID");
    }

    /** Connects for the rest of the program's life, which is slow. Empty where there is no such display, window or library. */
    public static Optional<X11Keyboard> connect(Map<String, String> environment) {
        if (!isLikely(environment)) {
            return Optional.empty();
        }
        try {
            int window = Integer.decode(environment.getOrDefault("WINDOWID", ""));
            var keyboard = new X11Keyboard(Xcb.connect(environment.getOrDefault("DISPLAY", ""), null), window);
            if (keyboard.tree(window, FIRST_FIELD) == 0) {
                Xcb.disconnect(keyboard.connection);
                return Optional.empty();
            }
            keyboard.readLayout();
            return Optional.of(keyboard);
        } catch (LinkageError | NumberFormatException e) {
            return Optional.empty();
        }
    }

    @Override
    public BitSet find(Key key) {
        // We select no events, so one that arrives says that the layout has changed.
        boolean changed = false;
        for (Pointer event; (event = Xcb.pollForEvent(connection)) != null; changed = true) {
            free(event);
        }
        if (changed) {
            readLayout();
        }
        return layout.getOrDefault(key, NONE);
    }

    @Override
    public boolean tellsPositions() {
        return layout.getOrDefault(Key.ESCAPE, NONE).get(1)
                && layout.getOrDefault(Key.SPACE, NONE).get(57);
    }

    @Override
    public boolean read(BitSet down) {
        // While the focus stays, both requests share one round trip.
        focused = focused || hasFocus(Xcb.getInputFocus(connection));
        if (!focused) {
            return false;
        }
        int focusRequest = Xcb.getInputFocus(connection);
        Pointer reply = Xcb.queryKeymapReply(connection, Xcb.queryKeymap(connection), null);
        focused = hasFocus(focusRequest);
        if (reply == null) {
            return false;
        }
        down.clear();
        for (int word = 0; focused && word < 4; word++) {
            for (long bits = reply.getLong(FIRST_FIELD + 8L * word); bits != 0; bits &= bits - 1) {
                down.set(Math.max(0, 64 * word + Long.numberOfTrailingZeros(bits) - FIRST_KEYCODE));
            }
        }
        free(reply);
        return focused;
    }

    /** The window that a terminal names is its top one in xterm, and one inside that in mlterm. */
    private boolean hasFocus(int request) {
        int focus = field(Xcb.getInputFocusReply(connection, request, null), FIRST_FIELD);
        if (focus == ourFocus) {
            return true;
        } else if (focus == POINTER_ROOT || focus == tree(window, FIRST_FIELD)) {
            int candidate = tree(window, FIRST_FIELD);
            while (candidate != 0 && candidate != window) {
                candidate = childUnderPointer(candidate);
            }
            return candidate == window;
        } else if (focus != 0 && (isInside(focus, window) || isInside(window, focus))) {
            ourFocus = focus;
        }
        return focus == ourFocus;
    }

    private boolean isInside(int inner, int outer) {
        int candidate = inner;
        while (candidate != 0 && candidate != outer) {
            candidate = tree(candidate, SECOND_FIELD);
        }
        return candidate == outer;
    }

    /** A window's root, in the first field, or its parent, in the second. */
    private int tree(int of, int offset) {
        return field(Xcb.queryTreeReply(connection, Xcb.queryTree(connection, of), null), offset);
    }

    private int childUnderPointer(int of) {
        return field(Xcb.queryPointerReply(connection, Xcb.queryPointer(connection, of), null), SECOND_FIELD);
    }

    private void readLayout() {
        Pointer setup = Xcb.getSetup(connection);
        if (setup == null) {
            return;
        }
        int first = setup.getByte(SETUP_MIN_KEYCODE) & 0xFF;
        int count = (setup.getByte(SETUP_MIN_KEYCODE + 1) & 0xFF) - first + 1;
        int request = Xcb.getKeyboardMapping(connection, first, count);
        Pointer reply = Xcb.getKeyboardMappingReply(connection, request, null);
        if (reply == null) {
            return;
        }
        int perKey = reply.getByte(1) & 0xFF;
        int[] keysyms = reply.getIntArray(LIST, count * perKey);
        free(reply);
        layout.clear();
        for (int i = 0; i < keysyms.length; i++) {
            Key key = keyOf(keysyms[i]);
            if (key != null) {
                layout.computeIfAbsent(key, unused -> new BitSet()).set(first + i / perKey - FIRST_KEYCODE);
            }
        }
    }

    private static @Nullable Key keyOf(int keysym) {
        if (keysym >= KEYSYM_F1 && keysym < KEYSYM_F1 + 12) {
            return Key.function(keysym - KEYSYM_F1 + 1);
        }
        return switch (keysym) {
            case 0xFF08 -> Key.BACKSPACE;
            case 0xFF09 -> Key.TAB;
            case 0xFF0D, 0xFF8D -> Key.ENTER;
            case 0xFF1B -> Key.ESCAPE;
            case 0xFF50, 0xFF95 -> Key.HOME;
            case 0xFF51, 0xFF96 -> Key.LEFT;
            case 0xFF52, 0xFF97 -> Key.UP;
            case 0xFF53, 0xFF98 -> Key.RIGHT;
            case 0xFF54, 0xFF99 -> Key.DOWN;
            case 0xFF55, 0xFF9A -> Key.PAGE_UP;
            case 0xFF56, 0xFF9B -> Key.PAGE_DOWN;
            case 0xFF57, 0xFF9C -> Key.END;
            case 0xFF63, 0xFF9E -> Key.INSERT;
            case 0xFFFF, 0xFF9F -> Key.DELETE;
            case 0xFFE1 -> Key.LEFT_SHIFT;
            case 0xFFE2 -> Key.RIGHT_SHIFT;
            case 0xFFE3 -> Key.LEFT_CTRL;
            case 0xFFE4 -> Key.RIGHT_CTRL;
            case 0xFFE9 -> Key.LEFT_ALT;
            case 0xFFEA -> Key.RIGHT_ALT;
            default -> typingKeyOf(keysym);
        };
    }

    private static @Nullable Key typingKeyOf(int keysym) {
        // The keypad's signs and digits are their ASCII codes plus 0xFF80.
        int offset = keysym < 0x100 ? 0 : keysym >= 0xFFAA && keysym <= 0xFFB9 ? 0xFF80 : UNICODE_KEYSYMS;
        return KeySequences.isText(keysym - offset) ? Key.of(keysym - offset) : null;
    }

    /** Frees a reply and returns one of its fields, or 0 if the request failed. */
    private static int field(@Nullable Pointer reply, int offset) {
        if (reply == null) {
            return 0;
        }
        int value = reply.getInt(offset);
        free(reply);
        return value;
    }

    private static void free(Pointer memory) {
        Native.free(Pointer.nativeValue(memory));
    }
}
