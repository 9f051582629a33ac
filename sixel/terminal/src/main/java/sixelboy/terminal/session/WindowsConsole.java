package sixelboy.terminal.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Function;
import com.sun.jna.win32.StdCallLibrary.StdCallCallback;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import org.jline.nativ.Kernel32;
import org.jline.nativ.Kernel32.INPUT_RECORD;

/**
 * The console of native Windows Java. It uses JLine's system calls and not its {@code Terminal}, which cannot ask for
 * VT input, and closes itself in a shutdown hook of its own before our last words are written.
 */
final class WindowsConsole implements Console {
    /** VT input, without which the console swallows win32-input-mode, and window events for resizes. */
    private static final int RAW_INPUT_MODE = 0x0200 | 0x0008;

    /** Control characters and escape sequences are obeyed, not shown. */
    private static final int VT_OUTPUT_MODE = 0x0001 | 0x0004;

    private static final int RECORDS_A_READ = 64;
    private static final int CTRL_CLOSE_EVENT = 2;
    private static final int SIGTERM_STATUS = 143;

    /** Windows holds only its address, so this field keeps it from the garbage collector. */
    private static final ControlHandler ON_CLOSE = WindowsConsole::exitOnClose;

    /** What {@code SetConsoleCtrlHandler} takes. It returns whether it has dealt with the event. */
    interface ControlHandler extends StdCallCallback {
        boolean handle(int event);
    }

    private final long in = Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE);
    private final long out = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
    private final int originalInputMode = mode(in);
    private final int originalOutputMode = mode(out);

    private final CharsetEncoder encoder = UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);

    /** Between reads, it may hold the first half of a surrogate pair. */
    private final CharBuffer typed = CharBuffer.allocate(RECORDS_A_READ + 1);

    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final CharBuffer shown = CharBuffer.allocate(Wire.LONGEST_WRITE);
    private final int[] written = new int[1];
    private volatile Runnable onResize = () -> {};

    WindowsConsole() {
        Function.getFunction("kernel32", "SetConsoleCtrlHandler", Function.ALT_CONVENTION)
                .invokeInt(new Object[] {ON_CLOSE, true});
    }

    /**
     * When the window is closed, Windows ends the process as soon as a handler returns, or after 5 s. The JVM's own
     * handler starts the shutdown hooks and returns at once; ours stays until they are done.
     */
    private static boolean exitOnClose(int event) {
        if (event == CTRL_CLOSE_EVENT) {
            Runtime.getRuntime().exit(SIGTERM_STATUS);
        }
        return false;
    }

    private static int mode(long handle) {
        int[] mode = new int[1];
        Kernel32.GetConsoleMode(handle, mode);
        return mode[0];
    }

    @Override
    public void enterRawMode() throws IOException {
        if (Kernel32.SetConsoleMode(out, originalOutputMode | VT_OUTPUT_MODE) == 0
                || Kernel32.SetConsoleMode(in, RAW_INPUT_MODE) == 0) {
            throw new IOException("this legacy console takes no escape sequences");
        }
    }

    @Override
    public void leaveRawMode() {
        Kernel32.SetConsoleMode(in, originalInputMode);
        Kernel32.SetConsoleMode(out, originalOutputMode);
    }

    @Override
    public void listen(Listener listener) {
        onResize = listener::resized;
    }

    /** With VT input, each key and each reply comes as a sequence, in one pressed-key record for each character. */
    @Override
    public int read(byte[] buffer) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(buffer);
        while (bytes.position() == 0) {
            for (INPUT_RECORD event : Kernel32.readConsoleInputHelper(in, typed.remaining(), false)) {
                if (event.eventType == INPUT_RECORD.WINDOW_BUFFER_SIZE_EVENT) {
                    onResize.run();
                } else if (event.eventType == INPUT_RECORD.KEY_EVENT
                        && event.keyEvent.keyDown
                        && event.keyEvent.uchar != 0) {
                    typed.put(event.keyEvent.uchar);
                }
            }
            encoder.encode(typed.flip(), bytes, false);
            typed.compact();
        }
        return bytes.position();
    }

    /** The console takes UTF-16, so its code page has no say. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        decoder.reset().decode(ByteBuffer.wrap(bytes, offset, length), shown.clear(), true);
        if (Kernel32.WriteConsoleW(out, shown.array(), shown.position(), written, 0) == 0) {
            throw new IOException("the console has gone");
        }
    }

    @Override
    public Size size() {
        var screen = new Kernel32.CONSOLE_SCREEN_BUFFER_INFO();
        return Kernel32.GetConsoleScreenBufferInfo(out, screen) == 0
                ? new Size(0, 0, 0, 0)
                : new Size(screen.windowWidth(), screen.windowHeight(), 0, 0);
    }

    @Override
    public void stopProgram() {}
}
