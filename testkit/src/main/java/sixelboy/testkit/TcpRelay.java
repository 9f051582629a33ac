package sixelboy.testkit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** The network between two programs on this computer. It passes on one connection, late, and can tap or cut it. */
public final class TcpRelay implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final ByteArrayOutputStream overheard = new ByteArrayOutputStream();
    private final long oneWay;
    private final long jitter;
    private volatile boolean garbling;

    /** Each piece takes half the round trip, give or take up to the jitter, and overtakes none. */
    public TcpRelay(int toPort, int roundTripMillis, int jitterMillis) throws IOException {
        oneWay = TimeUnit.MILLISECONDS.toNanos(roundTripMillis) / 2;
        jitter = TimeUnit.MILLISECONDS.toNanos(jitterMillis);
        start(() -> {
            sockets.add(server.accept());
            sockets.add(new Socket(InetAddress.getLoopbackAddress(), toPort));
            start(() -> pass(sockets.get(0), sockets.get(1), new Random(1)));
            return pass(sockets.get(1), sockets.get(0), new Random(2));
        });
    }

    private static void start(Callable<?> work) {
        var thread = new Thread(new FutureTask<>(work), "relay");
        thread.setDaemon(true);
        thread.start();
    }

    public int port() {
        return server.getLocalPort();
    }

    /** All that has passed, in both directions. */
    public byte[] overheard() {
        return overheard.toByteArray();
    }

    /** From now on flips a bit in the last byte of each piece. */
    public void garble() {
        garbling = true;
    }

    private long pass(Socket from, Socket to, Random random) throws IOException {
        ExecutorService line = Executors.newSingleThreadExecutor();
        to.setTcpNoDelay(true);
        var buffer = new byte[4096];
        long bytes = 0;
        try {
            for (int count; (count = from.getInputStream().read(buffer)) > 0; bytes += count) {
                byte[] piece = Arrays.copyOf(buffer, count);
                overheard.writeBytes(piece);
                piece[count - 1] ^= (byte) (garbling ? 1 : 0);
                long arrival = System.nanoTime() + oneWay + random.nextLong(-jitter, jitter + 1);
                var unused = line.submit(() -> {
                    TimeUnit.NANOSECONDS.sleep(arrival - System.nanoTime());
                    to.getOutputStream().write(piece);
                    return piece;
                });
            }
        } finally {
            var unused = line.submit(() -> {
                to.shutdownOutput();
                return to;
            });
            line.shutdown();
        }
        return bytes;
    }

    /** Cuts the connection, with whatever is on its way. */
    @Override
    public void close() throws IOException {
        server.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
