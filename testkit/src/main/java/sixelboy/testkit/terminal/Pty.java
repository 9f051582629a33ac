package sixelboy.testkit.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import sixelboy.testkit.Await;
import sixelboy.testkit.Tools;

/** A program on a real pseudo-terminal, with a {@link ModelTerminal} at the other end. Needs util-linux's script. */
public final class Pty implements AutoCloseable {
    private final Process script;
    private final ModelTerminal terminal;
    private final Relay relay;

    public Pty(Profile profile, int columns, int rows, ProcessBuilder program) throws IOException {
        this(profile, columns, rows, new Relay(Double.POSITIVE_INFINITY, 0), program);
    }

    public Pty(Profile profile, int columns, int rows, Relay relay, ProcessBuilder program) throws IOException {
        Tools.require("script", "setsid");
        this.relay = relay;
        String command = "stty cols %d rows %d; exec %s".formatted(columns, rows, Processes.quote(program.command()));
        var builder = new ProcessBuilder("script", "-qefc", command, "/dev/null").directory(program.directory());
        builder.environment().clear();
        builder.environment().putAll(program.environment());
        builder.environment().put("SHELL", "/bin/sh");
        builder.environment().put("TERM", "xterm-256color");
        Processes.forgetOuterTerminal(builder);
        script = builder.redirectErrorStream(true).start();
        terminal = new ModelTerminal(profile, columns, rows, this::type);
        var reader = new Thread(() -> read(script.getInputStream()), "pty");
        reader.setDaemon(true);
        reader.start();
    }

    public ModelTerminal terminal() {
        return terminal;
    }

    /** Sends bytes as a keyboard would. They are lost once the program has ended. */
    public void type(String text) {
        relay.toProgram(() -> send(text));
    }

    private void send(String text) {
        try {
            script.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
            script.getOutputStream().flush();
        } catch (IOException e) {
            // A reply to a program's last words has no one to go to.
        }
    }

    /** The process that runs the command, which a shell has replaced itself with. */
    public ProcessHandle program() {
        return Await.value("the program to start", () -> script.children().findFirst());
    }

    /** Closes the terminal's end, as closing its window does. */
    public void hangUp() {
        script.destroyForcibly();
    }

    /** Waits until the program has ended and all its output has been taken, and returns its exit status. */
    public int awaitExit() {
        Await.until("the program to end", () -> !script.isAlive() && relay.isDrained());
        return script.exitValue();
    }

    @Override
    public void close() {
        script.descendants().forEach(ProcessHandle::destroyForcibly);
        hangUp();
    }

    private void read(InputStream output) {
        byte[] buffer = new byte[4096];
        try {
            for (int count; (count = output.read(buffer)) >= 0; ) {
                byte[] piece = Arrays.copyOf(buffer, count);
                relay.toTerminal(count, () -> terminal.write(piece, piece.length));
            }
        } catch (IOException e) {
            // The terminal has been closed.
        } finally {
            relay.close();
        }
    }
}
