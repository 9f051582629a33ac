package sixelboy.app.play.device;

import org.lwjgl.sdl.SDL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * Sends standard error nowhere for a time. ALSA and its plug-ins print there whenever they like, which would write
 * over the screen. Windows needs none of this and has none of these functions.
 */
final class NativeErrors {
    private static final int STANDARD_ERROR = 2;
    private static final int WRITE_ONLY = 1;

    private int original = -1;
    private boolean over;

    synchronized void silence() {
        if (over || function("dup2") == MemoryUtil.NULL) {
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long path = MemoryUtil.memAddress(stack.ASCII("/dev/null"));
            int nowhere = JNI.invokePI(path, WRITE_ONLY, function("open"));
            if (nowhere >= 0) {
                original = JNI.invokeI(STANDARD_ERROR, function("dup"));
                becomeStandardError(nowhere);
            }
        }
    }

    /** Ends the silence for good. */
    synchronized void restore() {
        over = true;
        if (original >= 0) {
            becomeStandardError(original);
            original = -1;
        }
    }

    private static void becomeStandardError(int descriptor) {
        JNI.invokeI(descriptor, STANDARD_ERROR, function("dup2"));
        JNI.invokeI(descriptor, function("close"));
    }

    /** Looking in SDL also looks in the C library that it depends on, whatever that is called here. */
    private static long function(String name) {
        return SDL.getLibrary().getFunctionAddress(name);
    }
}
