package sixelboy.app.play.net;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import sixelboy.app.shared.emulation.Setup;
import sixelboy.terminal.session.Threads;

/** The way to the other player. Threads of its own read and write, so the game never waits for the network. */
public final class Connection implements Setup.Plugged, AutoCloseable {
    private static final int STILL_HERE_MILLIS = 1000;
    private static final int SILENCE_MILLIS = 10_000;
    private static final int GOODBYE_MILLIS = 500;

    /** Many times what the rollback lets either side get ahead. */
    private static final int MOST_WAITING = 1024;

    private static final String LOST = "The connection to the other player is lost";

    private final Socket socket;
    private final SignedStream stream;
    private final Pairing pairing;
    private final BlockingQueue<Packet> inbox = new ArrayBlockingQueue<>(MOST_WAITING);
    private final BlockingQueue<Packet> outbox = new ArrayBlockingQueue<>(MOST_WAITING);
    private final Thread reader = Threads.daemon("link input", this::read);
    private volatile @Nullable Thread listener;
    private volatile @Nullable IOException ending;

    Connection(Socket socket, SignedStream stream, Pairing pairing) throws IOException {
        this.socket = socket;
        this.stream = stream;
        this.pairing = pairing;
        socket.setSoTimeout(SILENCE_MILLIS);
        reader.start();
        Threads.daemon("link output", this::write).start();
    }

    public Pairing pairing() {
        return pairing;
    }

    /** Has this thread unparked whenever {@link #poll} has news. */
    public void wake(Thread thread) {
        listener = thread;
    }

    public void send(Packet packet) {
        if (!outbox.offer(packet)) {
            hangUp(socket);
        }
    }

    /**
     * The next packet, if one has come.
     *
     * @throws IOException with a sentence for the player, once the last has been taken and no more can come
     */
    public @Nullable Packet poll() throws IOException {
        IOException ended = ending;
        Packet packet = inbox.poll();
        if (packet == null && ended != null) {
            throw ended;
        }
        return packet;
    }

    private void read() {
        try (socket) {
            int limit = Packet.MAX_STATE_BYTES;
            for (Packet packet; (packet = Packet.decode(stream.read(limit))) != Packet.Signal.LEAVING; ) {
                if (packet != Packet.Signal.STILL_HERE) {
                    limit = Packet.MAX_BYTES;
                    if (!inbox.offer(packet)) {
                        throw Packet.outOfTurn();
                    }
                    LockSupport.unpark(listener);
                }
            }
            ending = new IOException("The other player has left");
        } catch (IOException e) {
            ending = e instanceof ProtocolException ? e : new IOException(LOST);
        }
        LockSupport.unpark(listener);
    }

    private void write() {
        try {
            Packet packet;
            do {
                packet = outbox.poll(STILL_HERE_MILLIS, TimeUnit.MILLISECONDS);
                stream.write(Objects.requireNonNullElse(packet, Packet.Signal.STILL_HERE)
                        .encode());
            } while (packet != Packet.Signal.LEAVING);
            socket.shutdownOutput();
        } catch (IOException | InterruptedException e) {
            // The reader meets the same, after what the other side has still sent.
        }
    }

    /** Tells the other player, who then hangs up. */
    public void leave() {
        send(Packet.Signal.LEAVING);
    }

    /** Leaves, and waits a moment for that to be heard. */
    @Override
    public void close() {
        leave();
        try {
            reader.join(GOODBYE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        hangUp(socket);
    }

    static void hangUp(Socket socket) {
        try {
            socket.close();
        } catch (IOException e) {
            // There is nothing more to do with it.
        }
    }
}
