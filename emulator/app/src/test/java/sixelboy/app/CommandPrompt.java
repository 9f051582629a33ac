package sixelboy.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import com.sun.jna.ptr.IntByReference;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import sixelboy.testkit.Await;

/** A Windows command prompt in a console with no window. This process joins the console, to type and to read it. */
final class CommandPrompt implements AutoCloseable {
    private static final String PROMPT = "ready>";
    private static final int CREATE_NO_WINDOW_WITH_UNICODE_ENVIRONMENT = 0x0800_0400;
    private static final int STARTUPINFO_BYTES = 104;
    private static final int PROCESS_INFORMATION_BYTES = 24;
    private static final int INPUT_RECORD_BYTES = 20;
    private static final int READ_AND_WRITE = 0xC000_0000;
    private static final int SHARED_BOTH_WAYS = 3;
    private static final int OPEN_EXISTING = 3;
    private static final int PROCESS_ALL_ACCESS = 0x1F_0FFF;
    private static final long CTRL_CLOSE_EVENT = 2;
    private static final int MOST_CHARACTERS = 1 << 15;

    /** Windows allows 5 s, but an emulated processor needs more. */
    private static final int CLOSING_MILLIS = 60_000;

    private final ProcessHandle shell;
    private final Pointer keyboard;
    private final Pointer screen;

    /** Java's own way to start a program would give it pipes instead of the console. */
    CommandPrompt(Path folder, Map<String, String> environment) {
        Memory startup = zeroed(STARTUPINFO_BYTES);
        startup.setInt(0, STARTUPINFO_BYTES);
        Memory started = zeroed(PROCESS_INFORMATION_BYTES);
        String variables =
                environment.entrySet().stream().map(variable -> variable + "\0").collect(joining("", "", "\0"));
        require(
                "CreateProcessW",
                null,
                "cmd /k prompt ready$g\0".toCharArray(),
                null,
                null,
                false,
                CREATE_NO_WINDOW_WITH_UNICODE_ENVIRONMENT,
                variables.toCharArray(),
                new WString(folder.toString()),
                startup,
                started);
        shell = ProcessHandle.of(started.getInt(2L * Native.POINTER_SIZE)).orElseThrow();
        succeeds("FreeConsole");
        Await.until("the console", () -> succeeds("AttachConsole", (int) shell.pid()));
        keyboard = open("CONIN$");
        screen = open("CONOUT$");
        awaitPrompt();
    }

    /** Types as a terminal does for a program that asked for VT input: one pressed key for each character. */
    void type(String text) {
        Memory key = zeroed(INPUT_RECORD_BYTES);
        key.setShort(0, (short) 1); // A key event,
        key.setInt(4, 1); // pressed,
        key.setShort(8, (short) 1); // once.
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            key.setShort(10, (short) (character == '\r' ? '\r' : 0)); // The prompt knows Enter by its virtual key.
            key.setChar(14, character);
            require("WriteConsoleInputW", keyboard, key, 1, new IntByReference());
        }
    }

    /** The characters on the screen, row after row. */
    String text() {
        char[] text = new char[MOST_CHARACTERS];
        var count = new IntByReference();
        require("ReadConsoleOutputCharacterW", screen, text, text.length, 0, count);
        return new String(text, 0, count.getValue());
    }

    void awaitPrompt() {
        Await.until("the prompt", () -> text().strip().endsWith(PROMPT));
    }

    int inputMode() {
        var mode = new IntByReference();
        require("GetConsoleMode", keyboard, mode);
        return mode.getValue();
    }

    /** Does what Windows does when a window is closed: runs the program's handlers on a new thread, then ends it. */
    void closeWindow() {
        long program = shell.children()
                .filter(child -> child.info().command().orElse("").endsWith("java.exe"))
                .findFirst()
                .orElseThrow()
                .pid();
        Pointer process = handle("OpenProcess", PROCESS_ALL_ACCESS, false, (int) program);
        Function handlers = Function.getFunction("kernelbase", "CtrlRoutine");
        Pointer thread = handle("CreateRemoteThread", process, null, 0L, handlers, CTRL_CLOSE_EVENT, 0, null);
        succeeds("WaitForSingleObject", thread, CLOSING_MILLIS);
        succeeds("TerminateProcess", process, 1);
        succeeds("WaitForSingleObject", process, CLOSING_MILLIS);
    }

    @Override
    public void close() {
        require("CloseHandle", keyboard);
        require("CloseHandle", screen);
        require("FreeConsole");
        for (ProcessHandle process :
                Stream.concat(shell.descendants(), Stream.of(shell)).toList()) {
            process.destroyForcibly();
            process.onExit().join();
        }
    }

    private static Pointer open(String device) {
        return handle(
                "CreateFileW", new WString(device), READ_AND_WRITE, SHARED_BOTH_WAYS, null, OPEN_EXISTING, 0, null);
    }

    private static Memory zeroed(int bytes) {
        var memory = new Memory(bytes);
        memory.clear();
        return memory;
    }

    private static Pointer handle(String function, Object... arguments) {
        Pointer handle = Function.getFunction("kernel32", function).invokePointer(arguments);
        assertThat(Pointer.nativeValue(handle)).as(function).isPositive();
        return handle;
    }

    private static void require(String function, Object... arguments) {
        assertThat(succeeds(function, arguments)).as(function).isTrue();
    }

    private static boolean succeeds(String function, Object... arguments) {
        return Function.getFunction("kernel32", function).invokeInt(arguments) != 0;
    }
}
