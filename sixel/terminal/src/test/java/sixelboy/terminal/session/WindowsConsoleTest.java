package sixelboy.terminal.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sixelboy.terminal.session.Sessions.eventsUntil;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractWindowsConsoleWriter;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sixelboy.testkit.terminal.ModelTerminal;
import sixelboy.testkit.terminal.Profile;

/** JLine's own Windows terminal class, on a fake console with the model of Windows Terminal behind it. */
class WindowsConsoleTest {
    private static final int SHELL_MODE = 0x01F7;
    private static final int VT_INPUT = 0x0200;

    private final AtomicInteger mode = new AtomicInteger(SHELL_MODE);
    private final List<Integer> writeCalls = new CopyOnWriteArrayList<>();
    private final ModelTerminal terminal = new ModelTerminal(Profile.WINDOWS_TERMINAL_1_22, 120, 30, this::deliver);
    private FakeTerminal jline;
    private WindowsConsole console;

    private final class FakeWriter extends AbstractWindowsConsoleWriter {
        @Override
        protected void writeConsole(char[] text, int length) {
            writeCalls.add(length);
            terminal.write(new String(text, 0, length));
        }
    }

    private final class FakeTerminal extends AbstractWindowsTerminal<Long> {
        FakeTerminal() throws IOException {
            super(
                    null,
                    null,
                    new FakeWriter(),
                    "fake",
                    TYPE_WINDOWS_VTP,
                    UTF_8,
                    false,
                    SignalHandler.SIG_DFL,
                    0L,
                    SHELL_MODE,
                    1L,
                    7);
        }

        void record(boolean down, int virtualKey, char character) {
            try {
                processKeyEvent(down, (short) virtualKey, character, 0);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        protected int getConsoleMode(Long handle) {
            return handle == 0 ? mode.get() : 7;
        }

        @Override
        protected void setConsoleMode(Long handle, int value) {
            if (handle == 0) {
                mode.set(value);
            }
        }

        @Override
        protected boolean processConsoleInput() {
            return false;
        }

        @Override
        public Size getSize() {
            return new Size(120, 30);
        }

        @Override
        public int getDefaultForegroundColor() {
            return -1;
        }

        @Override
        public int getDefaultBackgroundColor() {
            return -1;
        }
    }

    /** The console makes one record with no virtual key of each character. */
    private synchronized void deliver(String text) {
        text.chars().forEach(character -> jline.record(true, 0, (char) character));
    }

    /** Only with VT input and win32-input-mode both on does a key arrive as a sequence; otherwise JLine drops releases. */
    private void key(int virtualKey, int scanCode, int character, boolean down, int state) {
        if ((mode.get() & VT_INPUT) != 0 && terminal.changedModes().contains(9001)) {
            deliver("\033[%d;%d;%d;%d;%d;1_".formatted(virtualKey, scanCode, character, down ? 1 : 0, state));
        } else {
            jline.record(down, virtualKey, (char) character);
        }
    }

    @BeforeEach
    void openConsole() throws IOException {
        jline = new FakeTerminal();
        console = new WindowsConsole(jline, mode::set, SHELL_MODE);
    }

    @AfterEach
    void closeConsole() throws IOException {
        jline.close();
    }

    @Test
    void keysAreHeldAndReleasedAndTheModeIsPutBack() throws IOException {
        try (Session session = Sessions.open(console, Map.of())) {
            assertThat(session.geometry()).isEqualTo(new Geometry(120, 30, 10, 20, true));
            key(39, 77, 0, true, 256);
            key(88, 45, 'x', true, 0);
            key(88, 45, 'x', false, 0);
            key(39, 77, 0, false, 256);
            key(67, 46, 3, true, 8);
            assertThat(eventsUntil("Close", session)).containsExactly("+Right", "+X", "-X", "-Right", "Close");
            deliver("\003");
            jline.raise(Terminal.Signal.WINCH);
            assertThat(eventsUntil("Close", session)).isNotEmpty();
        }
        assertThat(mode).hasValue(SHELL_MODE);
        assertThat(terminal.changedModes()).isEmpty();
    }

    @Test
    void aFrameIsOneCallAndNeedsNoCodePage() throws IOException {
        byte[] frame = ("┌─ポ" + "\033[0m".repeat(12_000)).getBytes(UTF_8);
        console.write(frame, 0, frame.length);
        assertThat(writeCalls).containsExactly(48_003);
        assertThat(terminal.lines().get(0)).isEqualTo("┌─ポ");
    }
}
