package sixelboy.terminal.session;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import sixelboy.terminal.cells.Output;

/** Everything written to a console, one piece at a time, and the count of the fences among it. Thread-safe. */
final class Wire implements Link {
    private final Console console;
    private final Runnable onFailure;

    /** Held through a write, which can take for ever; the counts have the object's own lock. */
    private final Object writing = new Object();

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
        return send(frame.array(), frame.size());
    }

    @Override
    public long fence() {
        return writeFenced("");
    }

    @Override
    public synchronized boolean hasPassed(long ticket) {
        return answered >= ticket;
    }

    /** Writes the first piece, after which others may write. */
    void begin(String text) {
        synchronized (writing) {
            open = true;
            writeFenced(text);
        }
    }

    /** Writes the last piece, after which nothing gets through until the next beginning. */
    void end(String text, boolean fenced) {
        synchronized (writing) {
            if (fenced) {
                writeFenced(text);
            } else {
                write(text);
            }
            open = false;
        }
    }

    void write(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        send(bytes, bytes.length);
    }

    long writeFenced(String text) {
        synchronized (writing) {
            long ticket = open ? nextTicket() : 0;
            write(text.concat(Probe.FENCE));
            return ticket;
        }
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

    private synchronized long nextTicket() {
        return ++sent;
    }

    private boolean send(byte[] bytes, int length) {
        try {
            synchronized (writing) {
                if (open && !broken) {
                    console.write(bytes, length);
                    return true;
                }
            }
        } catch (IOException e) {
            fail();
        }
        return false;
    }
}
