package sixelboy.terminal.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jline.terminal.spi.SystemStream;
import sixelboy.terminal.input.Event;
import sixelboy.terminal.input.InputParser;
import sixelboy.terminal.input.Reply;

/**
 * A moment on the shell's own screen, to write a picture there. Unlike a {@link Session} it switches no screen, takes no
 * signal, and leaves nothing reading standard input. Keys that are typed meanwhile are lost. Not thread-safe.
 */
public final class BriefSession implements AutoCloseable {
    private static final long FIRST_REPLY_MILLIS = 2_000;

    /** For a terminal that does answer, but may have a large picture to take first. */
    private static final long REPLY_MILLIS = 30_000;

    private static final Path PROCESS_STATUS = Path.of("/proc/self/stat");

    /** A read cannot be interrupted, so a second one would compete with that which is still waiting. */
    private static volatile boolean systemIsSilent;

    private final Console console;
    private final Wire wire;
    private final Probe probe;
    private String undo = "";
    private boolean raw;

    /** Whether a fence has been sent and not yet answered. */
    private volatile boolean waiting;

    private BriefSession(Console console, Map<String, String> environment) {
        this.console = console;
        wire = new Wire(console, () -> {});
        probe = new Probe(environment, new Multiplexer(wire, environment, () -> OuterLink.NONE)::outerTerminalHasSixel);
    }

    /**
     * The terminal of standard output; empty if there is none, or it takes no escape sequences. One that cannot be
     * asked, because standard input is something else or this is a background job, is taken to have only text.
     */
    public static Optional<BriefSession> open() throws IOException {
        if ("dumb".equals(System.getenv("TERM")) || !Tty.isTerminal(SystemStream.Output)) {
            return Optional.empty();
        } else if (systemIsSilent || !Session.isTerminal() || isInBackground()) {
            return Optional.of(new BriefSession(Session.systemConsole(), System.getenv()));
        }
        BriefSession session = open(Session.systemConsole(), System.getenv());
        systemIsSilent = session.waiting;
        return Optional.of(session);
    }

    /** Asks a terminal what it can do, and sets it up for pictures. */
    public static BriefSession open(Console console, Map<String, String> environment) throws IOException {
        var session = new BriefSession(console, environment);
        try {
            session.start();
        } catch (IOException | RuntimeException e) {
            session.close();
            throw e;
        }
        return session;
    }

    public Capabilities capabilities() {
        synchronized (probe) {
            return probe.capabilities();
        }
    }

    public Geometry geometry() {
        synchronized (probe) {
            return probe.geometry(console.size(), true);
        }
    }

    public void write(String text) throws IOException {
        if (!wire.send(text)) {
            throw new IOException("the terminal has gone");
        }
    }

    /** Puts everything back, and waits until no reply is left that would reach the shell. */
    @Override
    public void close() throws IOException {
        try {
            if (!undo.isEmpty() && !waiting) {
                ask(undo, REPLY_MILLIS);
            }
        } finally {
            undo = "";
            if (raw) {
                raw = false;
                console.leaveRawMode();
            }
        }
    }

    private void start() throws IOException {
        console.enterRawMode();
        raw = true;
        ask(probe.queriesOnNextLine(), FIRST_REPLY_MILLIS);
        if (!waiting) {
            var modes = new Modes(probe);
            undo = modes.afterPictures();
            if (!undo.isEmpty()) {
                ask(modes.beforePictures(), REPLY_MILLIS);
            }
        }
    }

    private void ask(String queries, long millis) throws IOException {
        waiting = true;
        write(queries + Probe.FENCE);
        Thread reader = Threads.daemon("terminal input", this::readReplies);
        reader.start();
        try {
            reader.join(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void readReplies() {
        var parser = new InputParser(this::parsed, press -> {});
        byte[] buffer = new byte[1024];
        try {
            for (int count; waiting && (count = console.read(buffer)) >= 0; ) {
                parser.feed(buffer, 0, count);
            }
        } catch (IOException e) {
            // The terminal has been closed, which the next write reports.
        }
    }

    private void parsed(Event event) {
        if (event instanceof Reply reply) {
            synchronized (probe) {
                probe.acceptOnAnyLine(reply);
            }
            waiting = waiting && !Probe.isFence(reply);
        }
    }

    /** The system would stop a background job, such as one under {@code timeout}, that put a question to the terminal. */
    private static boolean isInBackground() throws IOException {
        if (!Files.exists(PROCESS_STATUS)) {
            return false;
        }
        String status = Files.readString(PROCESS_STATUS);
        // After the name: state, parent, process group, session, terminal, the terminal's foreground group.
        String[] fields = status.substring(status.lastIndexOf(')') + 2).split(" ", -1);
        return !fields[2].equals(fields[5]) && !fields[5].equals("-1");
    }
}
