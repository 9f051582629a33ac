package sixelboy.terminal.session;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.EnumSet;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Attributes.OutputFlag;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/**
 * Standard input and output on Linux and macOS. It uses JLine's pty and not its {@code Terminal}, which is slow to
 * build, rounds timed reads up to 100 ms and closes itself in a shutdown hook of its own.
 */
final class PosixConsole implements Console {
    private final FileInputStream in = new FileInputStream(FileDescriptor.in);

    /** A terminal is open in both directions, so it can be reached when standard output goes to a file. */
    private final FileOutputStream out =
            new FileOutputStream(Tty.isTerminal(SystemStream.Output) ? FileDescriptor.out : FileDescriptor.in);

    private final Tty tty = new Tty();
    private final Semaphore continued = new Semaphore(0);

    /** Null except in raw mode. */
    private Tty.@Nullable Snapshot original;

    PosixConsole() throws IOException {}

    @Override
    public synchronized void enterRawMode() throws IOException {
        if (original == null) {
            original = tty.snapshot();
        }
        Attributes attributes = tty.attributes();
        attributes.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.ISIG, LocalFlag.IEXTEN), false);
        attributes.setInputFlags(EnumSet.of(InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR, InputFlag.ISTRIP), false);
        attributes.setOutputFlag(OutputFlag.OPOST, false);
        attributes.setControlChar(ControlChar.VMIN, 1);
        attributes.setControlChar(ControlChar.VTIME, 0);
        tty.set(attributes);
    }

    @Override
    public synchronized void leaveRawMode() throws IOException {
        Tty.Snapshot settings = original;
        original = null;
        if (settings != null) {
            settings.restore();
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
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
    }

    @Override
    public Size size() {
        return tty.size();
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
            if (original != null) {
                enterRawMode();
            }
            return original != null;
        } catch (IOException e) {
            return false;
        }
    }
}
