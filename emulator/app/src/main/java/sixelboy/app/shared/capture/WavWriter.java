package sixelboy.app.shared.capture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.core.GameBoy;

/** Streams the console's sound to a WAV file: 48 kHz, 16 bits, stereo. */
public final class WavWriter implements AutoCloseable {
    /** Six hours. The format's sizes have 32 bits, which last only a few minutes longer. */
    public static final int MAX_FRAMES = (int) (6L * 3600 * GameBoy.CLOCKS_PER_SECOND / GameBoy.CLOCKS_PER_FRAME);

    private static final int HEADER_BYTES = 44;
    private static final long MAX_DATA_BYTES = (1L << Integer.SIZE) - HEADER_BYTES;
    private static final int FORMAT_BYTES = 16;
    private static final short PCM = 1;
    private static final short CHANNELS = 2;
    private static final short BYTES_PER_INSTANT = CHANNELS * Short.BYTES;

    private final Path file;
    private final FileChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 18).order(ByteOrder.LITTLE_ENDIAN);
    private long dataBytes;

    public WavWriter(Path file) throws UserError {
        this.file = file;
        try {
            channel = UserFiles.createChannel(file);
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
        putHeader();
    }

    /** Appends what {@link GameBoy#readSamples} gave. */
    public void add(short[] samples, int count) throws UserError {
        if (dataBytes + count * (long) Short.BYTES > MAX_DATA_BYTES) {
            throw new UserError(file + " is as long as a WAV file can be.");
        }
        if (buffer.remaining() < count * Short.BYTES) {
            try {
                flush();
            } catch (IOException e) {
                throw UserFiles.cannot("write", file, e);
            }
        }
        buffer.asShortBuffer().put(samples, 0, count);
        buffer.position(buffer.position() + count * Short.BYTES);
        dataBytes += (long) count * Short.BYTES;
    }

    @Override
    public void close() throws UserError {
        try (channel) {
            flush();
            // Only now is the length known.
            putHeader();
            channel.position(0);
            flush();
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        }
    }

    private void putHeader() {
        buffer.put("RIFF".getBytes(US_ASCII)).putInt((int) (HEADER_BYTES - 8 + dataBytes));
        buffer.put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(FORMAT_BYTES)
                .putShort(PCM)
                .putShort(CHANNELS);
        buffer.putInt(GameBoy.SAMPLE_RATE).putInt(GameBoy.SAMPLE_RATE * BYTES_PER_INSTANT);
        buffer.putShort(BYTES_PER_INSTANT).putShort((short) Short.SIZE);
        buffer.put("data".getBytes(US_ASCII)).putInt((int) dataBytes);
    }

    private void flush() throws IOException {
        try {
            for (buffer.flip(); buffer.hasRemaining(); ) {
                channel.write(buffer);
            }
        } finally {
            buffer.clear();
        }
    }
}
