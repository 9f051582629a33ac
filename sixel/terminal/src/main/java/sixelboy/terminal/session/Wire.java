package sixelboy.terminal.session;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import sixelboy.terminal.cells.Output;

/**
 * Everything written to a console, in order, and the count of the fences among it. Only a frame's sender waits for the
 * terminal: other text is posted, and a passing thread writes it. Thread-safe.
 */
final class Wire implements Link {
    /** Over Windows' ssh, a write of more than 16 kB can freeze the picture. */
    static final int LONGEST_WRITE = 15_000;

    private final Console console;
    private final Runnable onFailure;

    /** Held through a write, which can take for ever. The fields below have the object's own lock. */
    private final Object writing = new Object();

    private final StringBuilder posted = new StringBuilder();
    private boolean open;
    private long sent;
    private long answered;
    private volatile boolean broken;

    Wire(Console console, Runnable onFailure) {
        this.console = console;
        this.onFailure = onFailure;
    }

    @Override
    public boolean write(Output frame) {
        synchronized (writing) {
            return flush() && send(frame.array(), frame.size());
        }
    }

    @Override
    public long fence() {
        return postFenced("");
    }

    @Override
    public synchronized boolean hasPassed(long ticket) {
        return answered >= ticket;
    }

    /** Posts the first text, after which others may write. */
    synchronized void begin(String text) {
        open = true;
        postFenced(text);
    }

    /** Posts the last text, after which nothing gets through until the next beginning. */
    synchronized void end(String text, boolean fenced) {
        if (fenced) {
            postFenced(text);
        } else {
            post(text);
        }
        open = false;
    }

    synchronized void post(String text) {
        if (open) {
            if (posted.isEmpty()) {
                startWriter();
            }
            posted.append(text);
        }
    }

    synchronized long postFenced(String text) {
        post(text.concat(Probe.FENCE));
        return open ? ++sent : 0;
    }

    /** Waits until the terminal has taken all that was posted, and says whether it did so in time. */
    boolean awaitWritten(long millis) throws InterruptedException {
        Thread writer = startWriter();
        writer.join(millis);
        return !writer.isAlive();
    }

    /** Whether the terminal answers every fence, and did not just answer the first. */
    synchronized boolean isAnswering() {
        return answered > 1;
    }

    synchronized void fenceAnswered() {
        answered = Math.min(sent, answered + 1);
        notifyAll();
    }

    /** Notes that the terminal has gone, so that nothing waits for it. */
    void fail() {
        if (!broken) {
            broken = true;
            onFailure.run();
        }
        synchronized (this) {
            notifyAll();
        }
    }

    /** Waits until every fence sent so far has been answered, or the time is up. */
    synchronized void awaitAnswers(long millis) throws InterruptedException {
        long ticket = sent;
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        for (long left; answered < ticket && !broken && (left = deadline - System.nanoTime()) > 0; ) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
    }

    private Thread startWriter() {
        Thread writer = Threads.daemon("terminal output", this::flush);
        writer.start();
        return writer;
    }

    /** Writes what was posted, and says whether a frame may follow it. */
    private boolean flush() {
        synchronized (writing) {
            byte[] text;
            boolean wasOpen;
            synchronized (this) {
                if (posted.isEmpty()) {
                    return open;
                }
                text = posted.toString().getBytes(StandardCharsets.UTF_8);
                posted.setLength(0);
                wasOpen = open;
            }
            return send(text, text.length) && wasOpen;
        }
    }

    /** Writes text at once, for a caller that has the wire to itself, and says whether the terminal is still there. */
    boolean send(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return send(bytes, bytes.length);
    }

    private boolean send(byte[] bytes, int length) {
        try {
            for (int start = 0, end; start < length && !broken; start = end) {
                end = Math.min(length, start + LONGEST_WRITE);
                while (end < length && isInsideCharacter(bytes[end])) {
                    end--;
                }
                console.write(bytes, start, end - start);
            }
        } catch (IOException e) {
            fail();
        }
        return !broken;
    }

    private static boolean isInsideCharacter(byte utf8) {
        return (utf8 & 0xC0) == 0x80;
    }
}
