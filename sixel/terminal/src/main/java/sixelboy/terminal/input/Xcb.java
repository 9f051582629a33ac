package sixelboy.terminal.input;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The functions of libxcb that {@link X11Keyboard} needs: {@code queryTree} is {@code xcb_query_tree}. A request returns
 * a number with which to fetch its reply, and the reply is null after any failure.
 */
final class Xcb {
    static {
        FunctionMapper names = (library, method) ->
                "xcb_" + method.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
        // Otherwise JNA runs ldconfig to make a search path, which the system's own loader does not need.
        System.getProperties().putIfAbsent("jna.platform.library.path", "");
        String file = Platform.isMac() ? "/opt/X11/lib/libxcb.1.dylib" : "libxcb.so.1";
        Native.register(Xcb.class, NativeLibrary.getInstance(file, Map.of(Library.OPTION_FUNCTION_MAPPER, names)));
    }

    private Xcb() {}

    static native Pointer connect(String display, @Nullable Pointer screen);

    static native void disconnect(Pointer connection);

    static native @Nullable Pointer getSetup(Pointer connection);

    static native @Nullable Pointer pollForEvent(Pointer connection);

    static native int queryKeymap(Pointer connection);

    static native @Nullable Pointer queryKeymapReply(Pointer connection, int request, @Nullable Pointer error);

    static native int getInputFocus(Pointer connection);

    static native @Nullable Pointer getInputFocusReply(Pointer connection, int request, @Nullable Pointer error);

    static native int queryTree(Pointer connection, int window);

    static native @Nullable Pointer queryTreeReply(Pointer connection, int request, @Nullable Pointer error);

    static native int queryPointer(Pointer connection, int window);

    static native @Nullable Pointer queryPointerReply(Pointer connection, int request, @Nullable Pointer error);

    static native int getKeyboardMapping(Pointer connection, int firstKeycode, int count);

    static native @Nullable Pointer getKeyboardMappingReply(Pointer connection, int request, @Nullable Pointer error);
}
