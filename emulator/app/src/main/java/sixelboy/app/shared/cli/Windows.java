package sixelboy.app.shared.cli;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;

/** Arguments and console text on Windows, in UTF-16. Java itself passes both through a code page. */
public final class Windows {
    private static final int STD_OUTPUT_HANDLE = -11;
    private static final int STD_ERROR_HANDLE = -12;

    private Windows() {}

    /**
     * The arguments as they were typed. In those that {@code java.exe} gives to {@code main}, a letter outside the code
     * page has become a similar one or a {@code ?}, and each {@code ?} has been matched against other files' names.
     */
    public static String[] arguments(String[] fromJava) {
        Pointer line = kernel32("GetCommandLineW").invokePointer(new Object[0]);
        var count = new IntByReference();
        String[] words = Function.getFunction("shell32", "CommandLineToArgvW", Function.ALT_CONVENTION)
                .invokePointer(new Object[] {line, count})
                .getWideStringArray(0, count.getValue());
        int jar = List.of(words).indexOf("-jar");
        return jar < 0 ? fromJava : Arrays.copyOfRange(words, jar + 2, words.length);
    }

    public static PrintWriter standardOutput() {
        return writer(STD_OUTPUT_HANDLE, System.out);
    }

    public static PrintWriter standardError() {
        return writer(STD_ERROR_HANDLE, System.err);
    }

    private static PrintWriter writer(int which, OutputStream redirected) {
        Pointer handle = kernel32("GetStdHandle").invokePointer(new Object[] {which});
        var mode = new IntByReference();
        return succeeds("GetConsoleMode", handle, mode)
                ? new PrintWriter(new ConsoleWriter(handle, mode.getValue()), true)
                : Commands.writer(redirected);
    }

    private static boolean succeeds(String function, Object... arguments) {
        return kernel32(function).invokeInt(arguments) != 0;
    }

    private static Function kernel32(String function) {
        return Function.getFunction("kernel32", function, Function.ALT_CONVENTION);
    }

    private static final class ConsoleWriter extends Writer {
        /** Without it, a console window shows a report's colours as text. */
        private static final int OBEY_ESCAPE_SEQUENCES = 0x0004;

        private final Pointer handle;
        private final int mode;

        ConsoleWriter(Pointer handle, int mode) {
            this.handle = handle;
            this.mode = mode;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            char[] part = Arrays.copyOfRange(text, offset, offset + length);
            succeeds("SetConsoleMode", handle, mode | OBEY_ESCAPE_SEQUENCES);
            boolean written = succeeds("WriteConsoleW", handle, part, length, new IntByReference(), Pointer.NULL);
            succeeds("SetConsoleMode", handle, mode);
            if (!written) {
                throw new IOException("the console has gone");
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
