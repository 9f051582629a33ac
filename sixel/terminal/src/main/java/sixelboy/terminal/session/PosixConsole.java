package sixelboy.terminal.session;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.EnumSet;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.nativ.CLibrary;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Attributes.OutputFlag;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;

/**
 * Standard input and output on Linux and macOS. It uses JLine's pty and not its {@code Terminal}, which is slow to
 * build, rounds timed reads up to 100 ms and closes itself in a shutdown hook of its own.
 */
final class PosixConsole implements Console {
    private static final int STDIN = 0;
    private static final int STDOUT = 1;

    private final FileInputStream in = new FileInputStream(FileDescriptor.in);

    /** A terminal is open in both directions, so it can be reached when standard output goes to a file. */
    private final FileOutputStream out =
            new FileOutputStream(CLibrary.isatty(STDOUT) == 1 ? FileDescriptor.out : FileDescriptor.in);

    private final Pty pty = new JniTerminalProvider().current(SystemStream.Output);
    private final CLibrary.Termios original = new CLibrary.Termios();
    private final Semaphore continued = new Semaphore(0);
    private volatile boolean raw;

    PosixConsole() throws IOException {}

    @Override
    public synchronized void enterRawMode() throws IOException {
        if (!raw && CLibrary.tcgetattr(STDIN, original) != 0) {
            throw new IOException("standard input is not a terminal");
        }
        Attributes attributes = pty.getAttr();
        attributes.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.ISIG, LocalFlag.IEXTEN), false);
        attributes.setInputFlags(EnumSet.of(InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR, InputFlag.ISTRIP), false);
        attributes.setOutputFlag(OutputFlag.OPOST, false);
        attributes.setControlChar(ControlChar.VMIN, 1);
        attributes.setControlChar(ControlChar.VTIME, 0);
        pty.setAttr(attributes);
        raw = true;
    }

    /** JLine's attributes leave some settings out, so the structure itself is put back. */
    @Override
    public synchronized void leaveRawMode() {
        if (raw) {
            raw = false;
            CLibrary.tcsetattr(STDIN, CLibrary.TCSANOW, original);
        }
    }

    @Override
    public void listen(Listener listener) {
        Signals.register("WINCH", listener::resized);
        Signals.register("TSTP", listener::askedToSuspend);
        Signals.register("CONT", () -> {
            continued.release();
            if (retakeTerminal()) {
                listener.resized();
            }
        });
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        return in.read(buffer);
    }

    @Override
    public void write(byte[] bytes, int length) throws IOException {
        out.write(bytes, 0, length);
    }

    @Override
    public Size size() {
        var size = new CLibrary.WinSize();
        CLibrary.ioctl(STDIN, CLibrary.TIOCGWINSZ, size);
        return new Size(size.ws_col & 0xFFFF, size.ws_row & 0xFFFF, size.ws_xpixel & 0xFFFF, size.ws_ypixel & 0xFFFF);
    }

    /**
     * Sends SIGTSTP to the whole job, as the terminal would. Unlike SIGSTOP, the system ignores it when no shell is
     * there to continue us, as under {@code xterm -e}.
     */
    @Override
    public void stopProgram() throws IOException, InterruptedException {
        Object handler = Signals.registerDefault("TSTP");
        try {
            continued.drainPermits();
            new ProcessBuilder("sh", "-c", "trap '' TSTP; kill -TSTP 0").start().waitFor();
            boolean unused = continued.tryAcquire(500, TimeUnit.MILLISECONDS);
        } finally {
            Signals.unregister("TSTP", handler);
        }
    }

    /** After SIGSTOP, which cannot be caught, the shell has set the terminal up for itself. */
    private synchronized boolean retakeTerminal() {
        try {
            if (raw) {
                enterRawMode();
            }
            return raw;
        } catch (IOException e) {
            return false;
        }
    }
}
