package sixelboy.terminal.session;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.function.IntConsumer;
import org.jline.nativ.Kernel32;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The console of native Windows Java, through JLine. */
final class WindowsConsole implements Console {
    /** VT input, without which the console swallows win32-input-mode, and window events for resizes. */
    private static final int RAW_INPUT_MODE = 0x0200 | 0x0008;

    private final Terminal terminal;
    private final IntConsumer inputMode;
    private final int originalMode;
    private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    private CharBuffer characters = CharBuffer.allocate(0);

    /** Takes a way to set the console's input mode, since JLine has none to ask for VT input. */
    WindowsConsole(Terminal terminal, IntConsumer inputMode, int originalMode) {
        this.terminal = terminal;
        this.inputMode = inputMode;
        this.originalMode = originalMode;
    }

    static WindowsConsole open() throws IOException {
        long handle = Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE);
        int[] originalMode = new int[1];
        Kernel32.GetConsoleMode(handle, originalMode);
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .provider("jni")
                .dumb(false)
                .nativeSignals(false)
                .encoding(StandardCharsets.UTF_8)
                .build();
        return new WindowsConsole(terminal, mode -> Kernel32.SetConsoleMode(handle, mode), originalMode[0]);
    }

    /** JLine overwrites the whole mode, so ours is set after. */
    @Override
    public void enterRawMode() {
        terminal.enterRawMode();
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(attributes);
        inputMode.accept(RAW_INPUT_MODE);
    }

    @Override
    public void leaveRawMode() {
        inputMode.accept(originalMode);
    }

    @Override
    public void listen(Listener listener) {
        terminal.handle(Terminal.Signal.WINCH, signal -> listener.resized());
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        int next = terminal.input().read();
        buffer[0] = (byte) next;
        return next < 0 ? -1 : 1;
    }

    /** JLine's byte stream makes a system call for every 128 characters; its writer makes one for each write. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        // JNI copies the whole array, so it stays near the size of a frame.
        if (characters.capacity() < length || characters.capacity() > 4 * length + (1 << 16)) {
            characters = CharBuffer.allocate(length + length / 4);
        }
        decoder.reset().decode(ByteBuffer.wrap(bytes, offset, length), characters.clear(), true);
        try {
            terminal.writer().write(characters.array(), 0, characters.position());
            if (terminal.writer().checkError()) {
                throw new IOException("the console has gone");
            }
        } catch (IllegalStateException e) {
            throw new IOException("the console is closed", e);
        }
    }

    @Override
    public Size size() {
        var size = terminal.getSize();
        return new Size(size.getColumns(), size.getRows(), 0, 0);
    }

    @Override
    public void stopProgram() {}
}
