package sixelboy.app.play.device;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLLog;
import org.lwjgl.system.Configuration;
import sixelboy.app.shared.files.UserFiles;

/** The SDL library. Its subsystems start and stop under one lock, since SDL counts their users without one. */
final class Sdl {
    /** Older releases have no final foreign-memory API; newer ones print a warning when Unsafe is used instead. */
    private static final int FIRST_JAVA_WITH_FFM = 25;

    private Sdl() {}

    /** Unpacks and loads the library. SDL takes the calling thread for its main one. */
    static synchronized void load(Path cache) throws IOException {
        try (FileChannel unused = lock(cache.resolve("lwjgl.lock"))) {
            Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
            // The default is a folder in /tmp with a name that any other user could take first.
            String build = "lwjgl-" + Version.getVersion() + "-" + System.getProperty("os.arch");
            Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(cache.resolve(build).toString());
            Configuration.DISABLE_HASH_CHECKS.set(true);
            Configuration.MEMORY_ALLOCATOR.set("system");
            if (Runtime.version().feature() >= FIRST_JAVA_WITH_FFM) {
                Configuration.MEMORY_BACKEND.set("ffm");
            }
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_APP_NAME, "Sixelboy");
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            // SDL has no window of ours, so it never thinks that we have the focus.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
            SDLLog.SDL_SetLogPriorities(SDLLog.SDL_LOG_PRIORITY_CRITICAL);
        } catch (LinkageError | RuntimeException e) {
            throw new IOException(
                    "SDL 3 cannot be loaded on " + System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                    e);
        }
        start(SDLInit.SDL_INIT_EVENTS);
    }

    /** Unpacking is not atomic, and a second copy of the program would crash on half a library. */
    private static @Nullable FileChannel lock(Path file) {
        FileChannel channel = null;
        try {
            UserFiles.createParent(file);
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            channel.lock();
        } catch (IOException e) {
            // LWJGL finds another folder by itself.
        }
        return channel;
    }

    static synchronized void start(int subsystem) throws IOException {
        if (!SDLInit.SDL_InitSubSystem(subsystem)) {
            throw failure();
        }
    }

    static synchronized void stop(int subsystem) {
        SDLInit.SDL_QuitSubSystem(subsystem);
    }

    /** What the last call on this thread failed with. */
    static IOException failure() {
        return new IOException(SDLError.SDL_GetError());
    }
}
